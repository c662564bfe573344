import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { defaulting, required, runAll } from './columns';

const indexes = { apps: 'appSearch', publishers: 'publisherSearch', posts: 'postSearch' };

export async function addForgivingSearch(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await runAll(db, [
    db.schema.createTable('knownWords').addColumn('checksum', dialect.id[0], (column) => column.primaryKey()),
    db.schema
      .createTable('synonyms')
      .addColumn('id', ...dialect.id)
      .addColumn('term', 'text', required)
      .addColumn('termKey', 'text', (column) => column.notNull().unique())
      .addColumn('meanings', dialect.json, required)
      .addColumn('version', 'integer', defaulting(1))
      .addColumn('createdAt', dialect.timestamp, required),
    ...Object.entries(indexes).flatMap(([table, index]) => [
      ...dialect.tuneSearchTable(index as `${string}Search`),
      sql`insert into "siteFacts" (key, value)
        select ${sql.lit(`reindex:${table}`)}, '0' where exists (select 1 from ${sql.id(table)})
        on conflict (key) do update set value = '0'`,
    ]),
  ]);
}
