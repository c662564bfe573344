import { type Handlers, sameForAll } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { after, SECOND } from '../../platform/time';
import { listForgivingly } from '../../services/search/forgiving/forgive';
import { readingFigures } from '../../services/tallies/reading';
import { readFacets } from '../facets/count';
import { listSimilarApps } from '../similar/similar';
import { listPublicAppsByLink } from './health-queries';
import { bulkUpdateApps, createApp, deleteApp, readManagedApp, updateApp } from './manage';
import { listPublicApps } from './public-queries';
import { findPublicApp, listAllApps, listAppsOfPublisher } from './queries';
import { appSearch } from './search-queries';

export function appRoutes(site: Site): Handlers<'apps'> {
  const db = site.database.reader;
  let nextFlushAt = db.now;
  return {
    listApps: sameForAll<'listApps'>(
      async (input) => {
        // Every app's page asks for this order, so a flush for each would undo the gathering.
        if (input.sort === 'popular' && db.now >= nextFlushAt) {
          nextFlushAt = after(db.now, SECOND);
          await site.database.flushTallies();
        }
        return listForgivingly(site.database, { index: appSearch }, input, (asked) =>
          listPublicApps(db, asked),
        );
      },
      ({ sort }) => sort !== 'popular',
    ),
    getAppFacets: sameForAll<'getAppFacets'>((input) => readFacets(site.database, input)),
    listSimilarApps: sameForAll<'listSimilarApps'>((input) => listSimilarApps(site.database, input)),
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
