import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';

export async function exists<DB, Table extends keyof DB>(
  query: SelectQueryBuilder<DB, Table, unknown>,
): Promise<boolean> {
  return (await query.select(sql`1`.as('one')).limit(1).executeTakeFirst()) !== undefined;
}
