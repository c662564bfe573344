import {
  type AppSort,
  appSorts,
  type FacetKind,
  type Language,
  type ListParams,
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
  verified?: 'true';
}

export interface Narrowing {
  filter: AppFilter;
  sort: AppSort | undefined;
  isNarrowed: boolean;
}

/** A value that this version does not know counts as absent. */
export function narrowingOf(params: URLSearchParams): Narrowing {
  const typed = (name: string): string | undefined => params.get(name)?.trim() || undefined;
  const oneOf = <Value extends string>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === typed(name));
  const filter = {
    categoryId: toId(typed('category')),
    platform: oneOf('platform', platforms),
    pricing: oneOf('pricing', pricings),
    verified: oneOf('verified', ['true']),
    license: typed('license'),
    tag: typed('tag'),
    alternativeTo: typed('alternativeTo'),
  };
  return { filter, sort: oneOf('sort', appSorts), isNarrowed: Object.values(filter).some(Boolean) };
}

/** The filters live in the address. */
export function useNarrowing(): Narrowing & { change(changes: ListParams): void } {
  const [params, setParams] = useSearchParams();
  const narrowing = narrowingOf(params);
  return {
    ...narrowing,
    // Leaving Home's front is a step that Back undoes. Changes within a list or a search are not.
    change: (changes) =>
      setParams(toQueryString({ ...Object.fromEntries(params), page: '', ...changes }), {
        replace: Boolean(narrowing.isNarrowed || narrowing.sort || params.get('q')),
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
