import type { CallName, Input, PagedCallName, Row } from '@plaza/shared-api';

export const recordActions = ['list', 'show', 'create', 'edit', 'delete'] as const;
export type RecordAction = (typeof recordActions)[number];
type Calls = Partial<Record<RecordAction, CallName>>;

interface SpecOf<List extends PagedCallName> extends Calls {
  list: List;
  idField: keyof Row<List> & string;
  pageParameter: keyof Input<List> & ('page' | 'pageIndex');
  pageSize: number;
  /** Sent with every list request, unless a filter says otherwise. */
  scope?: Partial<Input<List>>;
}

export type ResourceSpec = { [List in PagedCallName]: SpecOf<List> }[PagedCallName];

const usual = { idField: 'id', pageParameter: 'page', pageSize: 20 } as const;
const cases = { ...usual, list: 'listCases', show: 'getCase' } as const;

/** Each resource's calls, from which its paths and its access rules both follow. */
export const resourceTable = {
  review: { ...usual, list: 'listPendingApplications', show: 'getApplicationDossier' },
  claims: { ...usual, list: 'listClaims', show: 'getClaim', scope: { isOpen: true } },
  suggestions: { ...usual, list: 'listSuggestions', show: 'getSuggestion', scope: { isOpen: true } },
  reports: { ...cases, scope: { kind: 'report', isOpen: true } },
  held: { ...cases, scope: { kind: 'held', isOpen: true } },
  appeals: { ...cases, scope: { kind: 'appeal', isOpen: true } },
  users: { ...usual, list: 'adminListUsers', show: 'adminGetUser', pageParameter: 'pageIndex', pageSize: 10 },
  publishers: {
    ...usual,
    list: 'adminListPublishers',
    show: 'adminGetPublisher',
    create: 'adminCreatePublisher',
    edit: 'adminUpdatePublisher',
    delete: 'deletePublisher',
  },
  posts: { ...usual, list: 'adminListPosts' },
  comments: { ...usual, list: 'adminListComments' },
  ratings: { ...usual, list: 'adminListRatings', scope: { about: 'all' } },
  // Written through the typed client, since the provider would take a release's `version` for an edit count.
  releases: { ...usual, list: 'adminListReleases', delete: 'deleteRelease' },
  applications: {
    ...usual,
    idField: 'applicationId',
    list: 'adminListApps',
    show: 'adminGetApp',
    create: 'adminCreateApp',
    edit: 'adminUpdateApp',
    delete: 'adminDeleteApp',
  },
  categories: {
    ...usual,
    idField: 'categoryId',
    pageSize: 50,
    list: 'adminListCategories',
    show: 'getCategory',
    create: 'createCategory',
    edit: 'updateCategory',
    delete: 'deleteCategory',
  },
  collections: {
    ...usual,
    list: 'adminListCollections',
    show: 'adminGetCollection',
    create: 'createCollection',
    edit: 'updateCollection',
    delete: 'deleteCollection',
  },
  banners: {
    ...usual,
    list: 'adminListBanners',
    show: 'adminGetBanner',
    create: 'createBanner',
    edit: 'updateBanner',
    delete: 'deleteBanner',
  },
  'system-messages': {
    ...usual,
    list: 'adminListSystemMessages',
    show: 'adminGetSystemMessage',
    create: 'adminCreateSystemMessage',
    edit: 'adminUpdateSystemMessage',
    delete: 'adminDeleteSystemMessage',
  },
  searches: { ...usual, idField: 'keyword', list: 'listSearches' },
  synonyms: {
    ...usual,
    list: 'listSynonyms',
    show: 'getSynonym',
    create: 'createSynonym',
    edit: 'updateSynonym',
    delete: 'deleteSynonym',
  },
  'watched-words': {
    ...usual,
    list: 'listWatchedWords',
    show: 'getWatchedWord',
    create: 'createWatchedWord',
    edit: 'updateWatchedWord',
    delete: 'deleteWatchedWord',
  },
  staff: {
    ...usual,
    list: 'listStaff',
    show: 'getStaff',
    create: 'createStaff',
    edit: 'updateStaff',
    delete: 'deleteStaff',
  },
  'audit-log': { ...usual, list: 'listAuditLog' },
} as const satisfies Record<string, ResourceSpec>;

/** Screens that show one thing and no list. `list` is what their menu entry needs. */
const singletons = {
  dashboard: { list: 'getDashboard' },
  shelves: { list: 'adminListShelves' },
  upkeep: { list: 'getUpkeep' },
  'site-text': { list: 'getSiteText', show: 'getSiteText', edit: 'updateSiteText' },
} as const satisfies Record<string, Calls>;

const screenTable = { ...resourceTable, ...singletons };

export type ScreenName = keyof typeof screenTable;
export type ResourceName = keyof typeof resourceTable;
type ListOf<Name extends ResourceName> = (typeof resourceTable)[Name]['list'];

export type RecordOf<Name extends ResourceName> = Row<ListOf<Name>> & { id: number };
export type SortOf<Name extends ResourceName> =
  Input<ListOf<Name>> extends { sort?: infer Sort } ? Sort & string : never;

export const resourceNames = Object.keys(resourceTable) as ResourceName[];
export const screenNames = Object.keys(screenTable) as ScreenName[];

export function callsOf(resource: string): Calls & { idField?: string } {
  return resource in screenTable ? screenTable[resource as ScreenName] : {};
}

export function specOf(resource: string): ResourceSpec {
  if (!(resource in resourceTable)) throw new Error(`Unknown resource: ${resource}`);
  return resourceTable[resource as ResourceName];
}
