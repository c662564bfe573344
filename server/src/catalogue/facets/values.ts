import { type FacetKind, facetKinds } from '@plaza/shared-api';
import type { AppFields } from '../../platform/database/tables';
import { nameKey } from '../../platform/name-key';
import { factToken } from '../../services/search/token-forms';
import { licenseIdOf } from '../apps/licenses';

export const facetFields = {
  platform: 'platforms',
  pricing: 'pricing',
  license: 'licenses',
  tag: 'tags',
  alternativeTo: 'alternativeTo',
} as const satisfies Record<FacetKind, keyof AppFields>;

export type FacetFields = Partial<Pick<AppFields, (typeof facetFields)[FacetKind]>>;
export type FacetFilter = Partial<Record<FacetKind, string | null>>;

export interface Facet {
  kind: FacetKind;
  /** As written. */
  value: string;
  /** The same for every way of writing it, and in the search index of each app that has it. */
  token: string;
}

const toFacet = (kind: FacetKind, value: string): Facet => ({
  kind,
  value,
  token: factToken(`${kind} ${nameKey(value)}`),
});

export function facetsOf(app: FacetFields): Facet[] {
  const facets = new Map<string, Facet>();
  for (const kind of facetKinds) {
    const given = app[facetFields[kind]] ?? [];
    for (const value of typeof given === 'string' ? [given] : given) {
      const facet = toFacet(kind, value);
      facets.set(facet.token, facet);
    }
  }
  return [...facets.values()];
}

export function chosenFacets(filter: FacetFilter): Facet[] {
  return facetKinds.flatMap((kind) => {
    const value = filter[kind];
    return value ? [toFacet(kind, kind === 'license' ? licenseIdOf(value) : value)] : [];
  });
}
