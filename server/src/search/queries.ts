import { type Expression, type SqlBool, sql } from 'kysely';
import type { Reader, Writer } from '../platform/database/database';
import type { SearchRow, SearchTable } from '../platform/database/dialect';
import type { SortKey } from '../platform/database/paging';
import { parseQuery } from './tokens';

export async function putSearchRows(
  tx: Writer,
  table: SearchTable,
  rows: readonly SearchRow[],
): Promise<void> {
  if (rows.length > 0) await tx.dialect.putSearchRows(table, rows).execute(tx);
}

export interface Search {
  /** Absent when there is no keyword. */
  matches?: Expression<SqlBool>;
  /** Goes before the list's own order. */
  ranking: SortKey[];
}

export function search(
  { dialect }: Reader,
  table: SearchTable,
  idColumn: string,
  keyword: string | null | undefined,
): Search {
  if (!keyword) return { ranking: [] };
  const { required, tiers } = parseQuery(keyword);
  const id = sql.ref(idColumn);
  const cases = tiers.map(
    (terms, rank) => sql`when ${id} in (${dialect.selectMatches(table, terms)}) then ${sql.lit(rank)}`,
  );
  return {
    matches: dialect.isAmong(id, dialect.selectMatches(table, required)),
    ranking: [[sql`(case ${sql.join(cases, sql` `)} else ${sql.lit(tiers.length)} end)`, 'asc']],
  };
}
