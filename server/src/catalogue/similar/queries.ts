import { sql } from 'kysely';
import { allOf, isIn } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import type { AppRow } from '../apps/shapes';

/** For each token, the lowest ids of the apps that have it. */
export async function readHolders(db: Reader, tokens: readonly string[], limit: number): Promise<number[][]> {
  if (tokens.length === 0) return [];
  const lists = tokens.map((token, index) => {
    const matches = db.dialect.selectMatches('appSearch', db.dialect.toMatchText({ token }));
    return sql`select ${sql.lit(index)} as place, string_agg(cast(id as text), ',') as ids
      from (${matches} order by id limit ${sql.lit(limit)}) as holders`;
  });
  const { rows } = await sql<{
    place: number;
    ids: string | null;
  }>`${sql.join(lists, sql` union all `)}`.execute(db);
  return rows.sort((a, b) => a.place - b.place).map(({ ids }) => ids?.split(',').map(Number) ?? []);
}

const comparedColumns = [
  ...(['id', 'isPublic', 'categoryId', 'tags', 'alternativeTo'] as const),
  ...(['title', 'titleZh', 'titleEn', 'summary', 'summaryZh', 'summaryEn'] as const),
] as const;

export type Compared = Pick<AppRow, (typeof comparedColumns)[number]>;

export function readCompared(db: Reader, ids: readonly number[]): Promise<Compared[]> {
  return db
    .selectFrom('apps')
    .select(comparedColumns)
    .where(allOf(isIn('id', ids)))
    .execute();
}
