import type { Pair } from '../language';

// The fixed values of a listing, in the order and under the names that both clients show.

export const platformNames = {
  web: ['网页', 'Web'],
  ios: ['iOS', 'iOS'],
  android: ['Android', 'Android'],
  harmonyos: ['鸿蒙', 'HarmonyOS'],
  windows: ['Windows', 'Windows'],
  macos: ['macOS', 'macOS'],
  linux: ['Linux', 'Linux'],
  'mini-program': ['小程序', 'Mini program'],
  extension: ['浏览器扩展', 'Browser extension'],
  'self-hosted': ['自托管', 'Self-hosted'],
} as const satisfies Record<string, Pair>;

export const pricingNames = {
  free: ['免费', 'Free'],
  freemium: ['部分免费', 'Freemium'],
  paid: ['付费', 'Paid'],
} as const satisfies Record<string, Pair>;

export const linkKindNames = {
  source: ['源代码', 'Source code'],
  download: ['下载', 'Download'],
  demo: ['在线演示', 'Demo'],
  docs: ['文档', 'Documentation'],
  donate: ['捐助', 'Donate'],
} as const satisfies Record<string, Pair>;

export type Platform = keyof typeof platformNames;
export type Pricing = keyof typeof pricingNames;
export type LinkKind = keyof typeof linkKindNames;

export const platforms = Object.keys(platformNames) as Platform[];
export const pricings = Object.keys(pricingNames) as Pricing[];
export const linkKinds = Object.keys(linkKindNames) as LinkKind[];

/** What a list of apps can be narrowed by, beside its category. Each is the name of its query parameter. */
export const facetKinds = ['platform', 'pricing', 'license', 'tag', 'alternativeTo'] as const;
export type FacetKind = (typeof facetKinds)[number];

export const appSorts = ['featured', 'popular', 'newest', 'rating', 'updated'] as const;
export type AppSort = (typeof appSorts)[number];
