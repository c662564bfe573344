import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { counters, oneOf, partOf, required, runAll } from './columns';

type Steps = Parameters<typeof runAll>[1];

function listingSteps({ schema }: Kysely<unknown>, dialect: Dialect): Steps {
  return [
    schema.alterTable('apps').addColumn('feedUrl', 'text'),
    sql`create index apps_link on apps (substr(rtrim(replace(replace(replace(lower(link),
      '://www.', '://'), 'https://', ''), 'http://', ''), '/'), 1, 500))`,

    schema
      .createTable('mergedApps')
      .addColumn('formerId', 'bigint', (column) => column.primaryKey().notNull())
      .addColumn('appId', 'bigint', partOf('apps.id'))
      .addColumn('publisherId', 'bigint', (column) => column.references('publishers.id').onDelete('set null'))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('title', 'text')
      .addColumn('link', 'text'),
    ...['appId', 'publisherId', 'title'].map((column) =>
      schema.createIndex(`mergedApps_${column}`).on('mergedApps').column(column),
    ),

    schema
      .createTable('feedMarks')
      .addColumn('appId', 'bigint', partOf('apps.id'))
      .addColumn('mark', 'text', required)
      .addPrimaryKeyConstraint('feedMarks_once', ['appId', 'mark']),
  ];
}

function findingSteps({ schema }: Kysely<unknown>, dialect: Dialect): Steps {
  const forEachApp = (table: string) =>
    schema
      .createTable(table)
      .addColumn('appId', 'bigint', (column) => partOf('apps.id')(column).primaryKey())
      .addColumn('url', 'text', required)
      .addColumn('fault', dialect.json);
  return [
    forEachApp('linkChecks')
      .addColumn('checkedAt', dialect.timestamp, required)
      .addColumn('workedAt', dialect.timestamp)
      .addColumn('dueDay', 'text', required)
      .addColumn('failedDays', 'integer', required)
      .addColumn('lastFailedDay', 'text'),
    ...['workedAt', 'failedDays'].map((column) =>
      schema.createIndex(`linkChecks_${column}`).on('linkChecks').column(column),
    ),
    forEachApp('feedReads')
      .addColumn('readAt', dialect.timestamp, required)
      .addColumn('hasWorked', 'boolean', required),
  ];
}

function jobSteps({ schema }: Kysely<unknown>, dialect: Dialect): Steps {
  return [
    schema
      .createTable('upkeepJobs')
      .addColumn('id', ...dialect.id)
      .addColumn('chore', 'text', required)
      .addColumn('state', 'text', oneOf('state', ['running', 'done', 'stopped']))
      .addColumn('isScheduled', 'boolean', required)
      .$call(counters('total', 'doneCount', 'changedCount', 'failedCount'))
      .addColumn('leasedUntil', dialect.timestamp, required)
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('endedAt', dialect.timestamp),
    schema.createIndex('upkeepJobs_state').on('upkeepJobs').column('state'),
    // No foreign key to apps: one that is deleted meanwhile still counts towards its job's total.
    ...['upkeepTasks', 'upkeepFailures'].map((table) =>
      schema
        .createTable(table)
        .addColumn('jobId', 'bigint', partOf('upkeepJobs.id'))
        .addColumn('appId', 'bigint', required)
        .addPrimaryKeyConstraint(`${table}_once`, ['jobId', 'appId']),
    ),
    schema.alterTable('upkeepFailures').addColumn('fault', dialect.json),
  ];
}

export async function addUpkeep(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  for (const steps of [listingSteps, findingSteps, jobSteps]) await runAll(db, steps(db, dialect));
}
