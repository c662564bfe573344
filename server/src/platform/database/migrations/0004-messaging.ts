import { type Kysely, sql } from 'kysely';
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

const sides = ['user', 'publisher'];

export async function createMessaging(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { schema } = db;
  const unread = `not it."isRead" and it.moderation = 'visible'`;
  await runAll(db, [
    schema
      .createTable('chats')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('hasUserWritten', 'boolean', defaulting(false))
      .addColumn('userLastId', 'bigint')
      .addColumn('publisherLastId', 'bigint')
      .$call(counters('userUnread', 'publisherUnread'))
      .addUniqueConstraint('chats_once', ['userId', 'publisherId']),
    ...sides.map((side) =>
      schema
        .createIndex(`chats_${side}`)
        .on('chats')
        .columns([`${side}Id`, `${side}LastId`, `${side}Unread`]),
    ),

    schema
      .createTable('chatMessages')
      .addColumn('id', ...dialect.id)
      .addColumn('chatId', 'bigint', partOf('chats.id'))
      .addColumn('sender', 'text', oneOf('sender', sides))
      .addColumn('isRead', 'boolean', defaulting(false))
      .addColumn('isDeletedByUser', 'boolean', defaulting(false))
      .addColumn('isDeletedByPublisher', 'boolean', defaulting(false))
      .$call(moderationColumns)
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('clientId', 'text')
      .addColumn('content', 'text', required),
    schema.createIndex('chatMessages_chat').on('chatMessages').columns(['chatId', 'id']),
    schema
      .createIndex('chatMessages_once')
      .on('chatMessages')
      .columns(['chatId', 'sender', 'clientId'])
      .unique()
      .where('clientId', 'is not', null),
    ...dialect.keepCounts({
      parent: 'chats',
      child: 'chatMessages',
      key: 'chatId',
      counts: {
        userUnread: oneIf(`it.sender = 'publisher' and not it."isDeletedByUser" and ${unread}`),
        publisherUnread: oneIf(`it.sender = 'user' and not it."isDeletedByPublisher" and ${unread}`),
      },
    }),

    schema
      .createTable('blocks')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('side', 'text', oneOf('side', sides))
      .addUniqueConstraint('blocks_once', ['userId', 'publisherId', 'side']),
    schema.createIndex('blocks_publisher').on('blocks').column('publisherId'),

    schema
      .createTable('systemMessages')
      .addColumn('id', ...dialect.id)
      .addColumn('audience', 'text', oneOf('audience', ['all', 'publishers', 'user']))
      .addColumn('recipientId', 'bigint', maybePartOf('users.id'))
      .addColumn('isAutomatic', 'boolean', defaulting(false))
      .addColumn('isAnnounced', 'boolean', defaulting(false))
      .addColumn('type', 'text', oneOf('type', ['notice', 'warning', 'system']))
      .addColumn('priority', 'text', oneOf('priority', ['low', 'normal', 'high', 'urgent']))
      .addColumn('publishAt', dialect.timestamp, required)
      .addColumn('expiresAt', dialect.timestamp)
      .$call(counters('readCount'))
      .addColumn('version', 'bigint', defaulting(1))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('link', 'text')
      .addColumn('title', 'text', required)
      .addColumn('titleEn', 'text')
      .addColumn('content', 'text', required)
      .addColumn('contentEn', 'text')
      .addCheckConstraint('systemMessages_recipient', sql`(audience = 'user') = ("recipientId" is not null)`),
    schema.createIndex('systemMessages_recipientId').on('systemMessages').column('recipientId'),
    schema.createIndex('systemMessages_due').on('systemMessages').columns(['isAnnounced', 'publishAt']),
    schema.createIndex('systemMessages_written').on('systemMessages').columns(['isAutomatic', 'id']),

    schema
      .createTable('systemMessageStates')
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('messageId', 'bigint', partOf('systemMessages.id'))
      .addColumn('isRead', 'boolean', defaulting(false))
      .addColumn('isDeleted', 'boolean', defaulting(false))
      .addPrimaryKeyConstraint('systemMessageStates_once', ['userId', 'messageId']),
    schema.createIndex('systemMessageStates_message').on('systemMessageStates').column('messageId'),
    ...dialect.keepCounts({
      parent: 'systemMessages',
      child: 'systemMessageStates',
      key: 'messageId',
      counts: { readCount: oneIf('it."isRead"') },
    }),
  ]);
}
