import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { counters, defaulting, maybePartOf, oneOf, partOf, required, runAll } from './columns';

type Steps = Parameters<typeof runAll>[1];

const indexes = ({ schema }: Kysely<unknown>, table: string, ...columns: string[]): Steps =>
  columns.map((column) => schema.createIndex(`${table}_${column}`).on(table).column(column));

function proofSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('domainProofs')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('domain', 'text', required)
      .addColumn('token', 'text', required)
      .addColumn('isProved', 'boolean', defaulting(false))
      .$call(counters('failureCount'))
      .addColumn('findings', dialect.json, defaulting('[]'))
      .addColumn('checkedAt', dialect.timestamp)
      .addColumn('dueAt', dialect.timestamp)
      .addUniqueConstraint('domainProofs_once', ['userId', 'domain']),
    ...indexes(db, 'domainProofs', 'dueAt'),
    schema.alterTable('publishers').addColumn('websiteDomain', 'text'),
    schema.alterTable('apps').addColumn('verifiedDomain', 'text'),
    sql`create index apps_verified on apps ("publisherId", "verifiedDomain") where "verifiedDomain" is not null`,
  ];
}

function claimSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('ownershipClaims')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('appId', 'bigint', maybePartOf('apps.id'))
      .addColumn('publisherId', 'bigint', maybePartOf('publishers.id'))
      .addColumn('receiverId', 'bigint', (column) => column.references('publishers.id').onDelete('set null'))
      .addColumn('state', 'text', oneOf('state', ['pending', 'approved', 'rejected', 'closed']))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('type', 'text', required)
      .addColumn('name', 'text')
      .addColumn('summary', 'text')
      .addColumn('note', 'text')
      .addColumn('reason', 'text')
      .addColumn('staffName', 'text')
      .addColumn('effects', dialect.json)
      .addColumn('submittedAt', dialect.timestamp, required)
      .addColumn('decidedAt', dialect.timestamp)
      .addCheckConstraint('ownershipClaims_target', sql`("appId" is null) <> ("publisherId" is null)`)
      .addUniqueConstraint('ownershipClaims_app_once', ['appId', 'userId'])
      .addUniqueConstraint('ownershipClaims_publisher_once', ['publisherId', 'userId']),
    ...indexes(db, 'ownershipClaims', 'userId', 'receiverId', 'state'),
    ...['ownershipClaims', 'publisherApplications'].flatMap((table) => [
      schema.alterTable(table).addColumn('endorserId', 'bigint'),
      schema.alterTable(table).addColumn('endorserName', 'text'),
    ]),
  ];
}

function suggestionSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('suggestions')
      .addColumn('id', ...dialect.id)
      .addColumn('kind', 'text', required)
      .addColumn('appId', 'bigint', (column) => column.references('apps.id').onDelete('set null'))
      .addColumn('state', 'text', oneOf('state', ['pending', 'accepted', 'declined']))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('reason', 'text')
      .addColumn('staffName', 'text')
      .addColumn('effects', dialect.json)
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('decidedAt', dialect.timestamp),
    ...indexes(db, 'suggestions', 'appId', 'state'),
    schema
      .createTable('suggestionVoices')
      .addColumn('id', ...dialect.id)
      .addColumn('suggestionId', 'bigint', partOf('suggestions.id'))
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('title', 'text')
      .addColumn('link', 'text')
      .addColumn('note', 'text')
      .addColumn('createdAt', dialect.timestamp, required)
      .addUniqueConstraint('suggestionVoices_once', ['suggestionId', 'userId']),
    ...indexes(db, 'suggestionVoices', 'userId'),
  ];
}

/** SQLite cannot drop the check on `queue`, so the table is made again without it. */
function deskSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('newDeskClaims')
      .addColumn('queue', 'text', required)
      .addColumn('itemId', 'bigint', required)
      .addColumn('staffId', 'bigint', partOf('staff.id'))
      .addColumn('expiresAt', dialect.timestamp, required)
      .addPrimaryKeyConstraint('deskClaims_item', ['queue', 'itemId']),
    sql`insert into "newDeskClaims" select queue, "itemId", "staffId", "expiresAt" from "deskClaims"`,
    schema.dropTable('deskClaims'),
    schema.alterTable('newDeskClaims').renameTo('deskClaims'),
    schema.alterTable('deskNotes').addColumn('claimId', 'bigint', maybePartOf('ownershipClaims.id')),
    schema.alterTable('deskNotes').addColumn('suggestionId', 'bigint', maybePartOf('suggestions.id')),
    ...indexes(db, 'deskNotes', 'claimId', 'suggestionId'),
  ];
}

function mailSteps(db: Kysely<unknown>, dialect: Dialect): Steps {
  const { schema } = db;
  return [
    schema
      .createTable('mailChoices')
      .addColumn('userId', 'bigint', (column) => partOf('users.id')(column).primaryKey())
      .addColumn('chat', 'boolean', defaulting(false))
      .addColumn('review', 'boolean', defaulting(false))
      .addColumn('digest', 'boolean', defaulting(false))
      .addColumn('language', 'text', required)
      .addColumn('token', 'text', (column) => column.notNull().unique()),
    schema
      .createTable('mailQueue')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('kind', 'text', required)
      .addColumn('subjectId', 'bigint', required)
      .$call(counters('attemptCount'))
      .addColumn('dueAt', dialect.timestamp, required)
      .addUniqueConstraint('mailQueue_once', ['userId', 'kind', 'subjectId']),
    ...indexes(db, 'mailQueue', 'dueAt'),
  ];
}

export async function addClaimsAndSuggestions(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  for (const steps of [proofSteps, claimSteps, suggestionSteps, deskSteps, mailSteps])
    await runAll(db, steps(db, dialect));
}
