import type { Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { after, SECOND } from '../../platform/time';
import { listForgivingly } from '../../services/search/forgiving/forgive';
import { readingFigures } from '../../services/tallies/reading';
import { readFacets } from '../facets/count';
import { listSimilarApps } from '../similar/similar';
import { listPublicAppsByLink } from './health-queries';
import type { Kept } from './kept';
import { bulkUpdateApps, createApp, deleteApp, readManagedApp, updateApp } from './manage';
import { listPublicAppIds } from './public-queries';
import { findPublicApp, listAllApps, listAppsOfPublisher } from './queries';
import { appSearch } from './search-queries';

export function appRoutes(site: Site, kept: Kept): Handlers<'apps'> {
  const db = site.database.reader;
  let nextFlushAt = db.now;
  return {
    async listApps({ input }) {
      // Every app's page asks for this order, so a flush for each would undo the gathering.
      if (input.sort === 'popular' && db.now >= nextFlushAt) {
        nextFlushAt = after(db.now, SECOND);
        await site.database.flushTallies();
      }
      const page = await kept.list(db, input, () =>
        listForgivingly(site.database, { index: appSearch }, input, (asked) => listPublicAppIds(db, asked)),
      );
      return { ...page, data: await kept.cards(db, page.data) };
    },
    getAppFacets: ({ input }) => readFacets(site.database, input),
    listSimilarApps: ({ input }) => listSimilarApps(site.database, input),
    findAppsByLink: ({ input }) => listPublicAppsByLink(db, input.link),
    getApp: async ({ input }) => found(await findPublicApp(db, input.id)),
    listMyApps: readingFigures(site, ({ caller, input }) =>
      listAppsOfPublisher(db, caller.publisherId, input),
    ),
    createMyApp: ({ caller, input }) => createApp(site, caller, input),
    getMyApp: readingFigures(site, ({ caller, input }) => readManagedApp(db, caller, input.applicationId)),
    updateMyApp: ({ caller, input }) => updateApp(site, caller, input),
    deleteMyApp: ({ caller, input }) => deleteApp(site, caller, input.applicationId),
    adminListApps: readingFigures(site, ({ input }) =>
      listForgivingly(site.database, { index: appSearch, includesHidden: true }, input, (asked) =>
        listAllApps(db, asked),
      ),
    ),
    adminCreateApp: ({ caller, input }) => createApp(site, caller, input),
    adminGetApp: readingFigures(site, ({ caller, input }) => readManagedApp(db, caller, input.applicationId)),
    adminUpdateApp: ({ caller, input }) => updateApp(site, caller, input),
    bulkUpdateApps: ({ caller, input }) => bulkUpdateApps(site, caller, input),
    adminDeleteApp: ({ caller, input }) => deleteApp(site, caller, input.applicationId),
  };
}
