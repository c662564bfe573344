import { type RawBuilder, sql } from 'kysely';
import type { Reader } from '../../../platform/database/database';
import type { Match } from '../../../platform/database/dialect';
import { selectPublic } from '../../visibility/queries';
import { type SearchIndex, titlesOf } from '../queries';

/** The rows that a search may learn from. For a visitor these are the public ones, so no correction names a hidden one. */
export interface Scope {
  index: SearchIndex;
  includesHidden?: boolean;
}

const MAX_TITLES = 100;

function selectHits(db: Reader, { index, includesHidden }: Scope, match: Match): RawBuilder<unknown> {
  const matches = db.dialect.plannedWhole(
    db.dialect.selectMatches(index.name, db.dialect.toMatchText(match)),
  );
  return includesHidden ? matches : selectPublic(db, index.table, matches);
}

export async function countHits(
  db: Reader,
  scope: Scope,
  matches: readonly Match[],
  limit: number,
): Promise<number[]> {
  if (matches.length === 0) return [];
  const counts = matches.map(
    (
      match,
      place,
    ) => sql`(select count(*) from (${selectHits(db, scope, match)} limit ${sql.lit(limit)}) as counted)
      as ${sql.id(`count${place}`)}`,
  );
  const { rows } = await sql<Record<string, number>>`select ${sql.join(counts)}`.execute(db);
  return Object.values(rows[0] ?? {});
}

/** Of the oldest hits, so that both engines read the same ones. */
export async function readTitles(db: Reader, scope: Scope, match: Match): Promise<string[]> {
  const { table, titleColumns } = scope.index;
  const ids = sql`${selectHits(db, scope, match)} order by id limit ${sql.lit(MAX_TITLES)}`;
  const { rows } = await sql<object>`select ${sql.join(titleColumns.map((column) => sql.id(column)))}
    from ${sql.id(table)} where ${db.dialect.isAmong(sql.ref('id'), ids)} order by id`.execute(db);
  return rows.flatMap((row) => titlesOf(scope.index, row));
}
