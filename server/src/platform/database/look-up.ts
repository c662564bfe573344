import { type RawBuilder, sql } from 'kysely';

const keys = {
  users: 'userId',
  publishers: 'publisherId',
  categories: 'categoryId',
  apps: 'appId',
  releases: 'latestReleaseId',
} as const;

/** A column of the row that `from` refers to. A subquery and not a join, so that counting a list reads one table. */
export function lookUp<Value>(from: string, table: keyof typeof keys, column: string): RawBuilder<Value> {
  return sql.raw(`(select "${column}" from ${table} where ${table}.id = "${from}"."${keys[table]}")`);
}
