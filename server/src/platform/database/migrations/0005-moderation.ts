import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { counters, defaulting, maybePartOf, oneOf, partOf, required, runAll } from './columns';

const targetTypes = ['app', 'content', 'comment', 'rating', 'reply', 'message', 'publisher', 'user'];
const queues = ['application', 'case'];

export async function createModeration(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { schema } = db;
  await runAll(db, [
    schema
      .createTable('watchedWords')
      .addColumn('id', ...dialect.id)
      .addColumn('word', 'text', required)
      .addColumn('wordKey', 'text', (column) => column.notNull().unique())
      .addColumn('action', 'text', oneOf('action', ['refuse', 'hold']))
      .addColumn('createdAt', dialect.timestamp, required),

    // A sanction and a case name their target without a foreign key, because they outlive it.
    schema
      .createTable('sanctions')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('kind', 'text', oneOf('kind', ['rejection', 'removal', 'suspension']))
      .addColumn('targetType', 'text', oneOf('targetType', targetTypes))
      .addColumn('targetId', 'bigint', required)
      .addColumn('title', 'text', required)
      .addColumn('reason', 'text', required)
      .addColumn('taken', dialect.json, defaulting('{}'))
      .addColumn('until', dialect.timestamp)
      .addColumn('liftedAt', dialect.timestamp)
      .addColumn('createdAt', dialect.timestamp, required),
    schema.createIndex('sanctions_user').on('sanctions').columns(['userId', 'id']),
    schema.createIndex('sanctions_target').on('sanctions').columns(['targetType', 'targetId']),

    schema
      .createTable('cases')
      .addColumn('id', ...dialect.id)
      .addColumn('kind', 'text', oneOf('kind', ['report', 'held', 'appeal']))
      .addColumn('targetType', 'text', oneOf('targetType', targetTypes))
      .addColumn('targetId', 'bigint', required)
      .addColumn('authorId', 'bigint', (column) => column.references('users.id'))
      .addColumn('sanctionId', 'bigint', (column) => maybePartOf('sanctions.id')(column).unique())
      .$call(counters('reportCount'))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('closedAt', dialect.timestamp)
      .addColumn('outcome', 'text')
      .addColumn('reason', 'text')
      .addColumn('staffName', 'text')
      .addColumn('statement', 'text')
      .addColumn('copy', dialect.json),
    schema.createIndex('cases_queue').on('cases').columns(['kind', 'closedAt', 'id']),
    schema.createIndex('cases_target').on('cases').columns(['targetType', 'targetId']),
    schema.createIndex('cases_author').on('cases').column('authorId'),
    schema
      .createIndex('cases_one_open')
      .on('cases')
      .columns(['targetType', 'targetId', 'kind'])
      .unique()
      .where(sql<boolean>`"closedAt" is null and "sanctionId" is null`),
    ...['case', 'sanction'].flatMap((holder) => [
      schema.alterTable('imageUses').addColumn(`${holder}Id`, 'bigint', maybePartOf(`${holder}s.id`)),
      schema.createIndex(`imageUses_${holder}Id`).on('imageUses').column(`${holder}Id`),
    ]),

    schema
      .createTable('reports')
      .addColumn('id', ...dialect.id)
      .addColumn('caseId', 'bigint', partOf('cases.id'))
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('reason', 'text', oneOf('reason', ['spam', 'abuse', 'illegal', 'other']))
      .addColumn('note', 'text')
      .addColumn('createdAt', dialect.timestamp, required)
      .addUniqueConstraint('reports_once', ['caseId', 'userId']),
    schema.createIndex('reports_user').on('reports').column('userId'),
    ...dialect.keepCounts({ parent: 'cases', child: 'reports', key: 'caseId', counts: { reportCount: '1' } }),

    schema
      .createTable('keptSuspensions')
      .addColumn('contactHash', 'text', required)
      .addColumn('targetType', 'text', oneOf('targetType', ['user', 'publisher']))
      .addColumn('reason', 'text', required)
      .addColumn('until', dialect.timestamp)
      .addColumn('wasAppealed', 'boolean', required)
      .addPrimaryKeyConstraint('keptSuspensions_once', ['contactHash', 'targetType']),

    schema
      .createTable('deskClaims')
      .addColumn('queue', 'text', oneOf('queue', queues))
      .addColumn('itemId', 'bigint', required)
      .addColumn('staffId', 'bigint', partOf('staff.id'))
      .addColumn('expiresAt', dialect.timestamp, required)
      .addPrimaryKeyConstraint('deskClaims_once', ['queue', 'itemId']),

    schema
      .createTable('deskNotes')
      .addColumn('id', ...dialect.id)
      .addColumn('publisherId', 'bigint', maybePartOf('publishers.id'))
      .addColumn('caseId', 'bigint', maybePartOf('cases.id'))
      .addColumn('staffName', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('createdAt', dialect.timestamp, required),
    ...['publisherId', 'caseId'].map((column) =>
      schema.createIndex(`deskNotes_${column}`).on('deskNotes').column(column),
    ),
  ]);
}
