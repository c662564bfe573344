import { type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import {
  counters,
  defaulting,
  maybePartOf,
  moderationColumns,
  oneIf,
  oneOf,
  partOf,
  required,
  runAll,
} from './columns';

function withPublisherDetails(table: CreateTableBuilder<string>): CreateTableBuilder<string> {
  return table
    .addColumn('name', 'text', required)
    .addColumn('nameKey', 'text', required)
    .addColumn('summary', 'text')
    .addColumn('description', 'text')
    .addColumn('avatarUrl', 'text')
    .addColumn('website', 'text')
    .addColumn('appLink', 'text')
    .addColumn('type', 'text', oneOf('type', ['personal', 'organization']));
}

export async function createCatalogue(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { schema } = db;
  await runAll(db, [
    schema
      .createTable('publishers')
      .addColumn('id', ...dialect.id)
      .addColumn('ownerId', 'bigint', (column) => column.unique().references('users.id'))
      .addColumn('status', 'text', oneOf('status', ['pending', 'approved', 'rejected', 'suspended']))
      .addColumn('isOwnerSuspended', 'boolean', defaulting(false))
      .addColumn('isPublic', 'boolean', defaulting(false))
      .$call(
        counters('followerCount', 'likeCount', 'favoriteCount', 'commentCount', 'ratingCount', 'ratingSum'),
      )
      .$call(counters('stars1', 'stars2', 'stars3', 'stars4', 'stars5'))
      .addColumn('version', 'bigint', defaulting(0))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('nameSkeleton', 'text', required)
      .addColumn('catalogueDetails', dialect.json)
      .$call(withPublisherDetails),
    schema.createIndex('publishers_newest').on('publishers').columns(['isPublic', 'id']),
    schema.createIndex('publishers_followers').on('publishers').columns(['isPublic', 'followerCount', 'id']),
    sql`create index publishers_rating on publishers ("isPublic", (("ratingSum" + 30) * 1000000 / ("ratingCount" + 10)), id)`,
    schema.createIndex('publishers_name').on('publishers').column('nameKey').unique(),

    schema
      .createTable('publisherAliases')
      .addColumn('nameKey', 'text', (column) => column.primaryKey().notNull())
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('isFromOwner', 'boolean', required),
    schema.createIndex('publisherAliases_publisher').on('publisherAliases').column('publisherId'),

    withPublisherDetails(schema.createTable('publisherApplications'))
      .addColumn('userId', 'bigint', (column) => partOf('users.id')(column).primaryKey())
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('kind', 'text', oneOf('kind', ['new', 'edit', 'claim']))
      .addColumn('state', 'text', oneOf('state', ['pending', 'approved', 'rejected']))
      .addColumn('version', 'bigint', required)
      .addColumn('reviewNote', 'text')
      .addColumn('submittedAt', dialect.timestamp, required),
    schema.createIndex('publisherApplications_publisher').on('publisherApplications').column('publisherId'),
    schema
      .createIndex('publisherApplications_queue')
      .on('publisherApplications')
      .columns(['state', 'submittedAt', 'publisherId']),
    ...['publisherId', 'nameKey'].map((column) =>
      schema
        .createIndex(`publisherApplications_one_pending_${column}`)
        .on('publisherApplications')
        .column(column)
        .unique()
        .where(sql.ref('state'), '=', 'pending'),
    ),

    schema
      .createTable('publisherDecisions')
      .addColumn('id', ...dialect.id)
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('version', 'bigint', required)
      .addColumn('isApproved', 'boolean', required)
      .addColumn('reviewNote', 'text')
      .addColumn('staffName', 'text', required)
      .addColumn('submittedAt', dialect.timestamp, required)
      .addColumn('createdAt', dialect.timestamp, required)
      .addUniqueConstraint('publisherDecisions_once', ['publisherId', 'version']),
    schema.createIndex('publisherDecisions_user').on('publisherDecisions').column('userId'),

    schema
      .createTable('categories')
      .addColumn('id', ...dialect.id)
      .addColumn('name', 'text', required)
      .addColumn('nameKey', 'text', (column) => column.notNull().unique())
      .addColumn('altName', 'text')
      .$call(counters('appCount', 'publicAppCount'))
      .addColumn('displayOrder', 'bigint', defaulting(0))
      .addColumn('isActive', 'boolean', defaulting(true))
      .addColumn('version', 'bigint', defaulting(1)),

    schema
      .createTable('categoryAliases')
      .addColumn('nameKey', 'text', (column) => column.primaryKey().notNull())
      .addColumn('categoryId', 'bigint', partOf('categories.id')),

    schema
      .createTable('apps')
      .addColumn('id', ...dialect.id)
      .addColumn('categoryId', 'bigint', (column) => column.notNull().references('categories.id'))
      .addColumn('publisherId', 'bigint', (column) => column.references('publishers.id').onDelete('set null'))
      .addColumn('isSelfListed', 'boolean', defaulting(false))
      .addColumn('isPublic', 'boolean', defaulting(false))
      .$call(moderationColumns)
      .$call(counters('likeCount', 'favoriteCount', 'commentCount', 'popularity'))
      .addColumn('displayOrder', 'bigint', defaulting(0))
      .addColumn('isActive', 'boolean', defaulting(true))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('updatedAt', dialect.timestamp, required)
      .addColumn('title', 'text', required)
      .addColumn('link', 'text', required)
      .addColumn('summary', 'text')
      .addColumn('imageUrl', 'text')
      .addColumn('screenshots', dialect.json, defaulting('[]'))
      .addColumn('tags', dialect.json, defaulting('[]'))
      .addColumn('description', 'text'),
    schema.createIndex('apps_featured').on('apps').columns(['isPublic', 'displayOrder', 'id desc']),
    schema.createIndex('apps_popular').on('apps').columns(['isPublic', 'popularity', 'id']),
    schema.createIndex('apps_newest').on('apps').columns(['isPublic', 'id']),
    schema
      .createIndex('apps_category_popular')
      .on('apps')
      .columns(['categoryId', 'isPublic', 'popularity', 'id']),
    schema.createIndex('apps_category_newest').on('apps').columns(['categoryId', 'isPublic', 'id']),
    schema
      .createIndex('apps_category')
      .on('apps')
      .columns(['categoryId', 'isPublic', 'displayOrder', 'id desc']),
    schema
      .createIndex('apps_publisher')
      .on('apps')
      .columns(['publisherId', 'isPublic', 'displayOrder', 'id desc']),
    schema
      .createIndex('apps_narrow')
      .on('apps')
      .columns(['id', 'isPublic', 'displayOrder', 'popularity', 'categoryId']),
    sql`create index apps_hidden on apps (id) where not "isPublic"`,
    sql`create index apps_alphabetical on apps (lower(title), id)`,
    schema.createIndex('apps_title').on('apps').column('title'),

    schema
      .createTable('uploads')
      .addColumn('id', ...dialect.id)
      .addColumn('key', 'text', (column) => column.notNull().unique())
      .addColumn('userId', 'bigint', (column) => column.references('users.id'))
      .addColumn('isDiscarded', 'boolean', defaulting(false))
      .addColumn('createdAt', dialect.timestamp, required),
    schema.createIndex('uploads_user').on('uploads').column('userId'),

    schema
      .createTable('imageUses')
      .addColumn('id', ...dialect.id)
      .addColumn('uploadId', 'bigint', partOf('uploads.id'))
      .addColumn('userId', 'bigint', maybePartOf('users.id'))
      .addColumn('applicantId', 'bigint', maybePartOf('publisherApplications.userId'))
      .addColumn('publisherId', 'bigint', maybePartOf('publishers.id'))
      .addColumn('appId', 'bigint', maybePartOf('apps.id')),
    ...['uploadId', 'userId', 'applicantId', 'publisherId', 'appId'].map((column) =>
      schema.createIndex(`imageUses_${column}`).on('imageUses').column(column),
    ),
    ...dialect.createSearchTable('appSearch', 'apps'),
    ...dialect.createSearchTable('publisherSearch', 'publishers'),
    ...dialect.keepCounts({
      parent: 'categories',
      child: 'apps',
      key: 'categoryId',
      counts: { appCount: '1', publicAppCount: oneIf('it."isPublic"') },
    }),
  ]);
}
