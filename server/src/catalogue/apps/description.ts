import { pagePath, UPLOAD_PATH } from '@plaza/shared-api';
import type { Writer } from '../../platform/database/database';
import type { AppFields } from '../../platform/database/tables';
import { both } from '../../platform/in-both-languages';
import { found } from '../../platform/refusal';
import type { PageKind } from '../../services/descriptions/content-kind';
import { everyoneIf, paragraphs } from '../../services/descriptions/content-kind';
import type { DomainDescription } from '../../services/descriptions/domain';
import { moderatedIn } from '../../services/visibility/queries';
import { appBadge } from '../badges/queries';
import { appreciationCounts, commentCount } from '../page-counts';
import { ratingCounts } from '../rating-queries';
import { latestRelease } from '../releases/latest-queries';
import { fieldsHolding, imagesOf } from './fields';
import { forgetMergedAppsOf } from './merged-queries';
import { findApp, listAppsShowingUploadsOf } from './queries';
import { appSearch } from './search-queries';
import { stampTriggers } from './stamp-queries';
import { deleteSelfListedApps, updateApps } from './write-queries';

const appKind = {
  label: both('应用', 'app'),
  table: 'apps',
  referredToBy: 'appId',
  titleColumn: 'title',
  publisherColumn: 'publisherId',
  search: appSearch,
  moderate: moderatedIn('apps'),
  async find(db, id) {
    const app = await findApp(db, id);
    if (!app) return undefined;
    const { title, moderation, version } = app;
    const { title: _, ...otherTitles } = fieldsHolding(app, 'title');
    const texts = [otherTitles, fieldsHolding(app, 'gist', 'words'), fieldsHolding(app, 'link')].flatMap(
      Object.values<string[]>,
    );
    return {
      title,
      moderation,
      version,
      text: paragraphs(...texts.map((items) => items.join(' · '))),
      images: imagesOf(app),
      authorId: app.publisherOwnerId,
      audience: everyoneIf(app.isPublic),
      page: pagePath('app', id),
      context: app.publisherName,
    };
  },
} as const satisfies PageKind;

async function takeImagesOffApps(tx: Writer, userId: number): Promise<void> {
  for (const { appId, key } of await listAppsShowingUploadsOf(tx, userId)) {
    const app = found(await findApp(tx, appId));
    const remaining = Object.entries(fieldsHolding(app, 'images')).map(([name, urls]) => {
      const others = urls.filter((url) => url !== UPLOAD_PATH + key);
      return [name, Array.isArray(app[name as keyof AppFields]) ? others : (others[0] ?? null)];
    });
    await updateApps(tx, [{ ...app, ...Object.fromEntries(remaining) }]);
  }
}

export const appDomain = {
  kinds: { app: appKind },
  tables: {
    apps: {
      audited: { as: 'app', nameColumn: 'title' },
      counts: [...appreciationCounts('appId'), commentCount('appId'), ...ratingCounts('appId')],
      derived: [...latestRelease, appBadge],
      ofUser: { download: false, erase: takeImagesOffApps },
      ofPublisher: { by: 'publisherId', erase: deleteSelfListedApps },
    },
    mergedApps: { key: ['formerId'], ofPublisher: { by: 'publisherId', erase: forgetMergedAppsOf } },
    appStamps: { backup: 'never', triggers: stampTriggers },
    // Rebuilt with the search index.
    facetValues: { backup: 'never' },
    appFacets: { backup: 'never' },
  },
} satisfies DomainDescription;
