import {
  type AppSort,
  appSorts,
  type FacetKind,
  type Language,
  type Pair,
  type Platform,
  type Pricing,
  platformNames,
  platforms,
  pricingNames,
  pricings,
  textIn,
  toQueryString,
} from '@plaza/shared-api';
import { useSearchParams } from 'react-router-dom';
import { toId } from '../../lib/navigation';

export interface AppFilter extends Partial<Record<FacetKind, string>> {
  categoryId?: number;
  platform?: Platform;
  pricing?: Pricing;
}

/** A list's parameters, as its address spells them. An empty one is left out. */
export type ListParams = Partial<Record<FacetKind | 'category' | 'sort', string | number>>;

export const appListPath = (params: ListParams): string => `/Home${toQueryString(params)}`;

export interface Narrowing {
  filter: AppFilter;
  sort: AppSort | undefined;
  isNarrowed: boolean;
  change(changes: ListParams): void;
}

/** The filters live in the address. A value that this version does not know counts as absent. */
export function useNarrowing(): Narrowing {
  const [params, setParams] = useSearchParams();
  const typed = (name: string): string | undefined => params.get(name)?.trim() || undefined;
  const oneOf = <Value extends string>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === typed(name));
  const filter = {
    categoryId: toId(typed('category')),
    platform: oneOf('platform', platforms),
    pricing: oneOf('pricing', pricings),
    license: typed('license'),
    tag: typed('tag'),
    alternativeTo: typed('alternativeTo'),
  };
  const sort = oneOf('sort', appSorts);
  const isNarrowed = Object.values(filter).some(Boolean);
  return {
    filter,
    sort,
    isNarrowed,
    // Leaving Home's front is a step that Back undoes. Changes within a list or a search are not.
    change: (changes) =>
      setParams(toQueryString({ ...Object.fromEntries(params), ...changes }), {
        replace: Boolean(isNarrowed || sort || typed('q')),
      }),
  };
}

const fixedNames: Partial<Record<FacetKind, Record<string, Pair>>> = {
  platform: platformNames,
  pricing: pricingNames,
};

/** A platform and a price have a name in each language. The rest read as they were written. */
export function facetName(kind: FacetKind, value: string, language: Language): string {
  const names = fixedNames[kind]?.[value];
  return names ? textIn(language, names) : value;
}
