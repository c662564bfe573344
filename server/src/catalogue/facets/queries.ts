import type { ParsedInput } from '@plaza/shared-api';
import { type RawBuilder, sql } from 'kysely';
import { allOf, equals, isIn } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import { requireRow } from '../../platform/database/prepared';
import { matchTextOf } from '../../services/search/ranked-queries';
import { readQuery } from '../../services/search/read-query';
import { isPublic, selectHiddenApps } from '../../services/visibility/queries';
import { isVerified } from '../badges/queries';
import { withSubcategories } from '../categories/queries';
import { type Packed, unpack } from './packing';
import { facetFields, facetsOf } from './values';

type Scope = Pick<ParsedInput<'getAppFacets'>, 'keyword' | 'categoryId' | 'publisherId' | 'verified'>;

/** Each case starts from its narrowest index, and never reads an app's own row. Hidden apps may be among them. */
async function selectPacked(
  db: Reader,
  { keyword, categoryId, publisherId, verified }: Scope,
): Promise<RawBuilder<unknown>> {
  const query = await readQuery(db, keyword);
  const hits = query && db.dialect.selectMatches('appSearch', matchTextOf(db, query.anywhere));
  if (!categoryId && !publisherId && !verified)
    return hits
      ? sql`select packed from ${db.dialect.asFirstTable(hits)} as hits cross join "appFacets" where "appFacets".id = hits.id`
      : sql`select packed from "appFacets"`;
  const apps = hits
    ? sql`${db.dialect.asFirstTable(hits)} as hits cross join apps ${db.dialect.throughIndex('apps_narrow')}`
    : sql`apps`;
  return sql`select packed from ${apps} cross join "appFacets" where ${allOf(
    hits && sql`apps.id = hits.id`,
    sql`"appFacets".id = apps.id`,
    isPublic('apps'),
    categoryId !== undefined && sql`apps."categoryId" in (${withSubcategories(categoryId)})`,
    equals('apps.publisherId', publisherId),
    verified && isVerified,
  )}`;
}

export async function readPackedFacets(db: Reader, scope: Scope): Promise<Packed> {
  // A statement that starts with `with` is handed over as it is, and not as JSON.
  const { rows } = await sql<{
    joined: string;
    hidden: string | null;
  }>`with scoped as (${await selectPacked(db, scope)})
    select coalesce(string_agg(packed, ''), '') as joined,
      (select string_agg(cast(id as text), ',') from (${selectHiddenApps(db)}) as ids) as hidden
    from scoped`.execute(db);
  const { joined, hidden } = requireRow(rows[0]);
  return { joined, hiddenIds: hidden?.split(',').map(Number) ?? [] };
}

/** How these apps write their values, by each value's id. */
export async function readFacetLabels(db: Reader, appIds: readonly number[]): Promise<Map<number, string>> {
  const apps = await db
    .selectFrom('apps')
    .innerJoin('appFacets', 'appFacets.id', 'apps.id')
    .select([...Object.values(facetFields), 'packed'])
    .where(allOf(isIn('apps.id', appIds)))
    .execute();
  return new Map(
    apps.flatMap((app) => {
      const ids = unpack(app.packed);
      return facetsOf(app).map(({ value }, index) => [ids[index] as number, value] as const);
    }),
  );
}
