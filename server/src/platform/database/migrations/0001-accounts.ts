import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { defaulting, maybePartOf, oneOf, required, runAll } from './columns';

export async function createAccounts(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { schema } = db;
  await runAll(db, [
    schema
      .createTable('siteFacts')
      .addColumn('key', 'text', (column) => column.primaryKey().notNull())
      .addColumn('value', 'text', required),

    schema
      .createTable('throttleEvents')
      .addColumn('id', ...dialect.id)
      .addColumn('key', 'text', required)
      .addColumn('createdAt', dialect.timestamp, required),
    schema.createIndex('throttleEvents_key').on('throttleEvents').columns(['key', 'createdAt']),

    schema
      .createTable('users')
      .addColumn('id', ...dialect.id)
      .addColumn('contact', 'text', (column) => column.unique())
      .addColumn('nickname', 'text', required)
      .addColumn('avatarUrl', 'text')
      .addColumn('bio', 'text')
      .addColumn('isDevMode', 'boolean', defaulting(false))
      .addColumn('isFootprintPaused', 'boolean', defaulting(false))
      .addColumn('status', 'text', (column) =>
        oneOf('status', ['active', 'suspended'])(column).defaultTo('active'),
      )
      .addColumn('suspensionReason', 'text')
      .addColumn('suspendedUntil', dialect.timestamp)
      .addColumn('hasPastSuspension', 'boolean', defaulting(false))
      .addColumn('createdAt', dialect.timestamp, required),
    schema.createIndex('users_suspension').on('users').columns(['status', 'suspendedUntil']),

    schema
      .createTable('signInCodes')
      .addColumn('contact', 'text', (column) => column.primaryKey().notNull())
      .addColumn('codeHash', 'text', required)
      .addColumn('wrongTries', 'integer', required)
      .addColumn('expiresAt', dialect.timestamp, required),

    schema
      .createTable('staff')
      .addColumn('id', ...dialect.id)
      .addColumn('username', 'text', required)
      .addColumn('usernameKey', 'text', (column) => column.notNull().unique())
      .addColumn('passwordHash', 'text', required)
      .addColumn('role', 'text', oneOf('role', ['admin', 'moderator', 'ops']))
      .addColumn('isActive', 'boolean', defaulting(true))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('createdAt', dialect.timestamp, required),

    schema
      .createTable('sessions')
      .addColumn('tokenHash', 'text', (column) => column.primaryKey().notNull())
      .addColumn('userId', 'bigint', maybePartOf('users.id'))
      .addColumn('staffId', 'bigint', maybePartOf('staff.id'))
      .addColumn('expiresAt', dialect.timestamp, required)
      .addCheckConstraint('sessions_one_holder', sql`("userId" is null) <> ("staffId" is null)`),
    schema.createIndex('sessions_user').on('sessions').column('userId'),
    schema.createIndex('sessions_staff').on('sessions').column('staffId'),

    // No foreign keys: an entry outlives the account and the record that it names.
    schema
      .createTable('auditLog')
      .addColumn('id', ...dialect.id)
      .addColumn('staffId', 'bigint')
      .addColumn('staffName', 'text')
      .addColumn('action', 'text', required)
      .addColumn('targetType', 'text', required)
      .addColumn('targetId', 'bigint')
      .addColumn('before', dialect.json)
      .addColumn('after', dialect.json)
      .addColumn('createdAt', dialect.timestamp, required),
    schema.createIndex('auditLog_target').on('auditLog').columns(['targetType', 'targetId']),
    ...dialect.forbidChanges('auditLog'),
  ]);
}
