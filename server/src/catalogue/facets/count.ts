import type { FacetKind, ParsedInput, Result } from '@plaza/shared-api';
import type { Database, Reader } from '../../platform/database/database';
import { readHighestId } from '../../platform/database/paging';
import { forgive } from '../../services/search/forgiving/forgive';
import { listPublicAppIds } from '../apps/public-queries';
import { appSearch } from '../apps/search-queries';
import { isAnyAppVerified } from '../badges/queries';
import { readFacetIds } from './index-queries';
import { countFacets } from './packing';
import { readFacetLabels, readPackedFacets } from './queries';
import { chosenFacets } from './values';

type Facets = Result<'getAppFacets'>;

const VALUES_PER_KIND = 30;
const offered = ['platform', 'pricing', 'license', 'tag'] as const satisfies (keyof Facets & FacetKind)[];

async function countVerified(db: Reader, filter: ParsedInput<'getAppFacets'>): Promise<number> {
  if (!(await isAnyAppVerified(db))) return 0;
  return (await listPublicAppIds(db, { ...filter, verified: true, sort: 'newest', page: 1, pageSize: 1 }))
    .total;
}

export async function readFacets(database: Database, filter: ParsedInput<'getAppFacets'>): Promise<Facets> {
  // It reads much of a table, which must not keep other visitors waiting.
  const db = database.slowReader;
  const facets = chosenFacets(filter);
  const ids = await readFacetIds(
    db,
    facets.map(({ token }) => token),
  );
  // No value has the id 0, so no app has a value that nobody ever gave.
  const chosen = facets.map(({ kind, token }) => ({ kind, id: ids.get(token) ?? 0 }));
  const keyword = (await forgive(database, { index: appSearch }, filter)) ?? filter.keyword;
  const packed = await readPackedFacets(db, { ...filter, keyword });
  const counts = countFacets(packed, chosen, await readHighestId(db, 'facetValues')).sort(
    (a, b) => b.count - a.count || a.id - b.id,
  );
  const shown = offered.flatMap((kind) =>
    counts
      .filter((facet) => facet.kind === kind)
      .filter(({ id }, place) => place < VALUES_PER_KIND || chosen.some((facet) => facet.id === id)),
  );

  const labels = await readFacetLabels(db, [...new Set(shown.map(({ appId }) => appId))]);
  const result: Facets = { platform: [], pricing: [], license: [], tag: [] };
  for (const { kind, id, count } of shown) {
    const value = labels.get(id);
    if (value) result[kind as (typeof offered)[number]].push({ value, count });
  }
  const count = await countVerified(db, { ...filter, keyword });
  return count > 0 ? { ...result, verified: [{ value: 'true', count }] } : result;
}
