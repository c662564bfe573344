import type { FunctionComponent } from 'react';
import type { RaRecord, ResourceProps } from 'react-admin';
import type { TextKey } from '../i18n/dictionary';
import { i18nProvider } from '../i18n/provider';
import { onDemand } from '../layout/on-demand';
import type { ResourceName } from '../providers/resource-table';

type Screens = Omit<ResourceProps, 'name'>;

const formsOf = (load: () => Promise<Record<'create' | 'edit', FunctionComponent>>): Screens => ({
  create: onDemand(load, 'create'),
  edit: onDemand(load, 'edit'),
});

/** Names a record that has no title. */
const numbered = (kind: TextKey) => (record: RaRecord) => `${i18nProvider.translate(kind)} #${record.id}`;

export const screens: Record<ResourceName, Screens> = {
  review: {
    list: onDemand(
      () => import('./publisher-applications/PublisherApplicationDesk'),
      'PublisherApplicationDesk',
    ),
  },
  claims: { list: onDemand(() => import('./claims/ClaimDesk'), 'ClaimDesk') },
  suggestions: { list: onDemand(() => import('./suggestions/SuggestionDesk'), 'SuggestionDesk') },
  reports: { list: onDemand(() => import('./cases/case-desks'), 'ReportDesk') },
  held: { list: onDemand(() => import('./cases/case-desks'), 'HeldDesk') },
  appeals: { list: onDemand(() => import('./cases/case-desks'), 'AppealDesk') },
  users: {
    list: onDemand(() => import('./users/UserList'), 'UserList'),
    show: onDemand(() => import('./users/UserShow'), 'UserShow'),
    recordRepresentation: 'nickname',
  },
  publishers: {
    list: onDemand(() => import('./publishers/PublisherList'), 'PublisherList'),
    show: onDemand(() => import('./publishers/PublisherShow'), 'PublisherShow'),
    ...formsOf(() => import('./publishers/pages')),
  },
  posts: { list: onDemand(() => import('./posts/PostList'), 'PostList') },
  comments: {
    list: onDemand(() => import('./comments/CommentList'), 'CommentList'),
    recordRepresentation: numbered('targetType.comment'),
  },
  ratings: {
    list: onDemand(() => import('./ratings/RatingList'), 'RatingList'),
    recordRepresentation: numbered('targetType.rating'),
  },
  applications: {
    list: onDemand(() => import('./apps/AppList'), 'AppList'),
    ...formsOf(() => import('./apps/pages')),
  },
  releases: {
    list: onDemand(() => import('./releases/ReleaseList'), 'ReleaseList'),
    recordRepresentation: ({ app, version }) => `${app.title} ${version}`,
  },
  categories: {
    list: onDemand(() => import('./categories/CategoryList'), 'CategoryList'),
    ...formsOf(() => import('./categories/pages')),
  },
  collections: {
    list: onDemand(() => import('./collections/CollectionList'), 'CollectionList'),
    ...formsOf(() => import('./collections/pages')),
  },
  banners: {
    list: onDemand(() => import('./banners/BannerList'), 'BannerList'),
    ...formsOf(() => import('./banners/pages')),
  },
  'system-messages': {
    list: onDemand(() => import('./system-messages/MessageList'), 'MessageList'),
    ...formsOf(() => import('./system-messages/pages')),
  },
  searches: { list: onDemand(() => import('./searches/SearchList'), 'SearchList') },
  synonyms: {
    list: onDemand(() => import('./synonyms/SynonymList'), 'SynonymList'),
    recordRepresentation: 'term',
    ...formsOf(() => import('./synonyms/pages')),
  },
  'watched-words': {
    list: onDemand(() => import('./watched-words/WatchedWordList'), 'WatchedWordList'),
    recordRepresentation: 'word',
    ...formsOf(() => import('./watched-words/pages')),
  },
  staff: {
    list: onDemand(() => import('./staff/StaffList'), 'StaffList'),
    recordRepresentation: 'username',
    ...formsOf(() => import('./staff/pages')),
  },
  'audit-log': { list: onDemand(() => import('./audit-log/AuditLogList'), 'AuditLogList') },
};
