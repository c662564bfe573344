import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { counters, defaulting, maybePartOf, required, runAll } from './columns';

export async function createOps(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { schema } = db;
  await runAll(db, [
    schema
      .createTable('banners')
      .addColumn('id', ...dialect.id)
      .addColumn('title', 'text', required)
      .addColumn('imageUrl', 'text', required)
      .addColumn('link', 'text')
      .addColumn('qrCodeImageUrl', 'text')
      .addColumn('startsAt', dialect.timestamp)
      .addColumn('endsAt', dialect.timestamp)
      .addColumn('displayOrder', 'bigint', defaulting(0))
      .addColumn('isActive', 'boolean', defaulting(true))
      .$call(counters('viewCount', 'clickCount'))
      .addColumn('version', 'bigint', defaulting(1)),

    schema
      .createTable('siteTexts')
      .addColumn('id', 'bigint', (column) => column.primaryKey().check(sql`id = 1`))
      .addColumn('fields', dialect.json, required)
      .addColumn('version', 'bigint', required),

    ...['banner', 'siteText'].flatMap((holder) => [
      schema.alterTable('imageUses').addColumn(`${holder}Id`, 'bigint', maybePartOf(`${holder}s.id`)),
      schema.createIndex(`imageUses_${holder}Id`).on('imageUses').column(`${holder}Id`),
    ]),

    schema
      .createTable('searches')
      .addColumn('day', 'text', required)
      .addColumn('keyword', 'text', required)
      .$call(counters('count', 'missCount'))
      .addPrimaryKeyConstraint('searches_once', ['day', 'keyword']),

    schema
      .createTable('imports')
      .addColumn('id', ...dialect.id)
      .addColumn('key', 'text', required)
      .addColumn('isApplying', 'boolean', defaulting(false))
      .addColumn('createdAt', dialect.timestamp, required),
  ]);
}
