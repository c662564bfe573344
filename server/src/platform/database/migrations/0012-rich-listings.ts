import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import {
  counters,
  defaulting,
  maybePartOf,
  moderationColumns,
  oneIf,
  partOf,
  required,
  runAll,
} from './columns';

type Steps = Parameters<typeof runAll>[1];

const translations = (...names: string[]): string[] => names.flatMap((name) => [`${name}Zh`, `${name}En`]);

const addTexts = ({ schema }: Kysely<unknown>, table: string, names: string[]): Steps =>
  names.map((name) => schema.alterTable(table).addColumn(name, 'text'));

function listingSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    ...['platforms', 'licenses', 'alternativeTo', 'links'].map((name) =>
      schema.alterTable('apps').addColumn(name, dialect.json, defaulting('[]')),
    ),
    ...addTexts(db, 'apps', ['pricing', ...translations('title', 'summary', 'description')]),
    ...addTexts(db, 'banners', translations('title', 'imageUrl')),

    // Deferred, because a restore goes by id, and a parent may be younger than its child.
    schema
      .alterTable('categories')
      .addColumn('parentId', 'bigint', (column) =>
        column.references('categories.id').modifyEnd(sql`deferrable initially deferred`),
      ),
    schema.createIndex('categories_parent').on('categories').column('parentId'),

    schema
      .createTable('facetValues')
      .addColumn('id', ...dialect.id)
      .addColumn('token', 'text', (column) => column.notNull().unique()),
    schema
      .createTable('appFacets')
      .addColumn('id', dialect.id[0], (column) => partOf('apps.id')(column).primaryKey())
      .addColumn('packed', 'text', required),
    schema
      .createTable('importMarks')
      .addColumn('identity', 'text', required)
      .addColumn('origin', 'text', required)
      .addColumn('appId', 'bigint', partOf('apps.id'))
      .addColumn('digests', dialect.json, required)
      .addPrimaryKeyConstraint('importMarks_once', ['identity', 'origin']),
    schema.createIndex('importMarks_app').on('importMarks').column('appId'),
    sql`insert into "siteFacts" (key, value) select 'reindex:apps', '0' where exists (select 1 from apps)`,
  ];
}

function reviewSteps({ schema }: Kysely<unknown>, dialect: Dialect): Steps {
  const visible = "it.moderation = 'visible'";
  const counts = {
    ratingCount: oneIf(visible),
    ratingSum: `case when ${visible} then it.rating else 0 end`,
    ...Object.fromEntries(
      [1, 2, 3, 4, 5].map((stars) => [`stars${stars}`, oneIf(`${visible} and it.rating = ${stars}`)]),
    ),
  };
  const ofApps = (name: string, columns: string[]) =>
    schema.createIndex(name).on('ratings').columns(columns).where(sql.ref('appId'), 'is not', null);
  return [
    ...Object.keys(counts).map((name) => schema.alterTable('apps').addColumn(name, 'bigint', defaulting(0))),
    schema.alterTable('ratings').alterColumn('publisherId', (column) => column.dropNotNull()),
    schema.alterTable('ratings').addColumn('appId', 'bigint', maybePartOf('apps.id')),
    schema
      .alterTable('ratings')
      .addColumn('replierId', 'bigint', (column) => column.references('publishers.id').onDelete('set null')),
    schema
      .alterTable('ratings')
      .addCheckConstraint('ratings_one_target', sql`("appId" is null) <> ("publisherId" is null)`),
    schema.createIndex('ratings_app_once').on('ratings').columns(['userId', 'appId']).unique(),
    ofApps('ratings_app_newest', ['appId', 'moderation', 'id']),
    ofApps('ratings_app_helpful', ['appId', 'moderation', 'helpfulCount', 'id']),
    sql`create index ratings_replier on ratings ("replierId") where "replierId" is not null`,
    ...dialect.keepCounts({ parent: 'apps', child: 'ratings', key: 'appId', counts }),
  ];
}

function releaseSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('releases')
      .addColumn('id', ...dialect.id)
      .addColumn('appId', 'bigint', partOf('apps.id'))
      .addColumn('publisherId', 'bigint', (column) => column.references('publishers.id').onDelete('set null'))
      .$call(moderationColumns)
      .$call(counters('revision'))
      .addColumn('releasedAt', dialect.timestamp, required)
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('version', 'text', required)
      .addUniqueConstraint('releases_once', ['appId', 'version']),
    ...addTexts(db, 'releases', ['notes', ...translations('notes')]),
    schema.createIndex('releases_app').on('releases').columns(['appId', 'moderation', 'releasedAt', 'id']),
    sql`create index releases_publisher on releases ("publisherId") where "publisherId" is not null`,
    schema.alterTable('apps').addColumn('latestReleaseId', 'bigint'),
    schema
      .alterTable('apps')
      .addColumn('lastReleasedAt', dialect.timestamp, (column) => column.notNull().defaultTo(dialect.epoch)),
    schema
      .createTable('updateMarks')
      .addColumn('userId', 'bigint', (column) => partOf('users.id')(column).primaryKey())
      .addColumn('lastSeenId', 'bigint', required),
  ];
}

function collectionSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('collections')
      .addColumn('id', ...dialect.id)
      .addColumn('displayOrder', 'bigint', required)
      .addColumn('isActive', 'boolean', defaulting(true))
      .addColumn('isOnHome', 'boolean', defaulting(true))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('title', 'text', required),
    ...addTexts(db, 'collections', ['summary', ...translations('title', 'summary')]),
    schema
      .createTable('collectionApps')
      .addColumn('collectionId', 'bigint', partOf('collections.id'))
      .addColumn('appId', 'bigint', partOf('apps.id'))
      .addColumn('position', 'integer', required)
      .addPrimaryKeyConstraint('collectionApps_once', ['collectionId', 'appId']),
    schema.createIndex('collectionApps_app').on('collectionApps').column('appId'),
    schema
      .createTable('automaticShelves')
      .addColumn('sort', 'text', (column) => column.primaryKey().notNull())
      .addColumn('displayOrder', 'bigint', required)
      .addColumn('isOnHome', 'boolean', required),
  ];
}

function sortingSteps({ schema }: Kysely<unknown>): Steps {
  const score = sql`(("ratingSum" + 30) * 1000000 / ("ratingCount" + 10))`;
  const onApps = (name: string, columns: string[]) => schema.createIndex(name).on('apps').columns(columns);
  return [
    sql`create index apps_rating on apps ("isPublic", ${score}, id)`,
    sql`create index apps_category_rating on apps ("categoryId", "isPublic", ${score}, id)`,
    onApps('apps_updated', ['isPublic', 'lastReleasedAt', 'id']),
    onApps('apps_category_updated', ['categoryId', 'isPublic', 'lastReleasedAt', 'id']),
    onApps('apps_publisher_updated', ['publisherId', 'isPublic', 'lastReleasedAt', 'id']),
    schema.dropIndex('apps_narrow'),
    onApps('apps_narrow', [
      ...['id', 'isPublic', 'displayOrder', 'popularity', 'categoryId'],
      ...['ratingSum', 'ratingCount', 'lastReleasedAt'],
    ]),
  ];
}

export async function addRichListings(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  for (const steps of [listingSteps, reviewSteps, releaseSteps, collectionSteps, sortingSteps])
    await runAll(db, steps(db, dialect));
}
