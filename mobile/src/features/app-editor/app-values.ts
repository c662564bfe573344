import { type Input, type LinkKind, normalizeLink, type Output, type Platform } from '@plaza/shared-api';
import type { Versioned } from '../../lib/use-edit-form';

export type MyApp = Output<'getMyApp'>;

export const TRANSLATED = [
  'titleZh',
  'summaryZh',
  'descriptionZh',
  'titleEn',
  'summaryEn',
  'descriptionEn',
] as const;
export const TEXTS = ['title', 'link', 'summary', 'description', ...TRANSLATED] as const;
/** Each is typed as one line, with commas. */
export const LISTS = ['licenses', 'alternativeTo', 'tags'] as const;

export interface TypedLink {
  kind: LinkKind;
  url: string;
  platform: Platform | '';
}

export type AppValues = Record<(typeof TEXTS | typeof LISTS)[number], string> &
  Pick<MyApp, 'categoryId' | 'imageUrl' | 'screenshots' | 'platforms' | 'pricing'> & { links: TypedLink[] };

export const byName = <Name extends string, Value>(
  names: readonly Name[],
  valueFor: (name: Name) => Value,
): Record<Name, Value> =>
  Object.fromEntries(names.map((name) => [name, valueFor(name)])) as Record<Name, Value>;

const splitList = (typed: string): string[] =>
  typed
    .split(/[,，、]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** A row that was added and left empty is no link, and no fault. */
const filled = (links: TypedLink[]): TypedLink[] => links.filter(({ url }) => url.trim());

export const versioned = (app: MyApp | undefined, firstCategoryId = 0): Versioned<AppValues> => ({
  version: app?.version ?? 0,
  values: {
    ...byName(TEXTS, (name) => app?.[name] ?? ''),
    categoryId: app?.categoryId ?? firstCategoryId,
    imageUrl: app?.imageUrl ?? null,
    screenshots: app?.screenshots ?? [],
    platforms: app?.platforms ?? [],
    pricing: app?.pricing ?? null,
    ...byName(LISTS, (name) => app?.[name].join(', ') ?? ''),
    links: app?.links.map(({ kind, url, platform }) => ({ kind, url, platform: platform ?? '' })) ?? [],
  },
});

export const asStored = (values: AppValues): AppValues => ({
  ...values,
  ...byName(LISTS, (name) => [...new Set(splitList(values[name]))].join(', ')),
  link: normalizeLink(values.link) ?? values.link,
  links: filled(values.links).map((link) => ({ ...link, url: normalizeLink(link.url) ?? link.url })),
});

/** Only the given fields, as the calls take them. */
export const toInput = (given: Partial<AppValues>): Partial<Input<'createMyApp'>> => ({
  ...given,
  ...byName(LISTS, (name) => (given[name] === undefined ? undefined : splitList(given[name]))),
  links: given.links && filled(given.links).map((link) => ({ ...link, platform: link.platform || null })),
});
