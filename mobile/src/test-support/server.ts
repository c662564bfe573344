import { mockCall, pageOf } from '@plaza/shared-api/testing';
import { setupServer } from 'msw/node';

export const TIME = '2030-01-01T00:00:00.000Z';
const both = (text) => ({ 'zh-CN': text, en: text });
export const untranslated = (name, text) => ({ [name]: text, [`${name}Zh`]: null, [`${name}En`]: null });

export const site = {
  name: 'Plaza',
  names: both('Plaza'),
  logoUrl: null,
  accentColor: null,
  footerLinks: [],
  tagline: both('About'),
  supportContact: null,
  filingNumber: null,
  about: both('About'),
  privacyPolicy: both('Privacy'),
  userAgreement: both('Terms'),
  mediaBase: 'https://cdn.example',
  channels: ['sms', 'email'],
  isDemo: false,
};

export const profile = {
  id: 7,
  nickname: 'Otter',
  avatarUrl: null,
  bio: null,
  maskedContact: 'o***@example.com',
  status: 'active',
  suspensionReason: null,
  suspendedUntil: null,
  hidesWords: false,
  isDevMode: false,
  isFootprintPaused: true,
  publisherId: null,
};

export const publisher = {
  id: 3,
  name: 'Pine Studio',
  summary: null,
  description: null,
  avatarUrl: null,
  website: null,
  appLink: null,
  type: 'personal',
  hasOwner: true,
  verifiedDomain: null,
  commentCount: 0,
  createdAt: TIME,
  stats: {
    ratingAverage: null,
    ratingCount: 0,
    ratingHistogram: [0, 0, 0, 0, 0],
    followerCount: 0,
    likeCount: 0,
    favoriteCount: 0,
  },
};

export const app = {
  applicationId: 5,
  ...untranslated('title', 'Weather'),
  ...untranslated('summary', null),
  ...untranslated('description', null),
  link: 'https://weather.example/get',
  imageUrl: null,
  screenshots: [],
  tags: [],
  platforms: [],
  pricing: null,
  licenses: [],
  alternativeTo: [],
  links: [],
  ratingAverage: null,
  ratingCount: 0,
  ratingHistogram: [0, 0, 0, 0, 0],
  latestRelease: null,
  categoryId: 1,
  category: { categoryId: 1, name: 'Tools', altName: null, parentId: null },
  publisher: null,
  hasOwner: false,
  verifiedDomain: null,
  likeCount: 0,
  favoriteCount: 0,
  commentCount: 0,
  createdAt: TIME,
  updatedAt: TIME,
};

export const myApp = {
  ...app,
  publisherId: 3,
  displayOrder: 0,
  isActive: true,
  moderation: 'visible',
  moderationReason: null,
  isPublic: true,
  popularity: 0,
  version: 1,
};

export const release = {
  id: 9,
  applicationId: 5,
  version: '2.0',
  releasedAt: TIME,
  ...untranslated('notes', null),
};

export const category = (categoryId, name, parentId = null) => ({
  categoryId,
  name,
  altName: null,
  parentId,
  appCount: 2,
});

export const noFacets = { platform: [], pricing: [], license: [], tag: [] };

const emptyLists = [
  'listAppRatings',
  'listSimilarApps',
  'listReleases',
  'listBanners',
  'listCategories',
  'listApps',
  'listComments',
  'listMyHiddenComments',
  'listRecords',
  'listBlocks',
  'listMyClaims',
  'listMyAppFigures',
];

/** A guest on an empty site. A test adds what it is about. */
export const server = setupServer(
  mockCall('getProfile', () => null),
  mockCall('getSite', () => site),
  mockCall('getSiteBrief', () => site),
  mockCall('getApp', () => app),
  mockCall('getPublisher', () => publisher),
  mockCall('countVisit', () => null),
  mockCall('getMyApplication', () => null),
  mockCall('getUnreadCounts', () => ({ user: 0, publisher: 0, system: 0, updates: 0 })),
  mockCall('findAppsByLink', () => []),
  mockCall('getMailChoices', () => ({ chat: false, review: false, digest: false, obstacle: null })),
  mockCall('listShelves', () => []),
  mockCall('getAppFacets', () => noFacets),
  mockCall('getMyAppRating', () => null),
  mockCall('getMyNews', () => ({ follow: 0, interaction: 0, rating: 0 })),
  mockCall('getUserStats', () => ({ followCount: 0, likeCount: 0, favoriteCount: 0, footprintCount: 0 })),
  mockCall('getLatestRecords', () => ({ likes: [], favorites: [], footprints: [] })),
  ...emptyLists.map((name) => mockCall(name, () => pageOf([]))),
);

export class FakeEventSource extends EventTarget {
  close() {}
}
