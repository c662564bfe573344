import type { Page, Result } from '@plaza/shared-api';
import {
  type AliasedRawBuilder,
  type RawBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
  type Updateable,
} from 'kysely';
import { publisherIsPublic } from '../../catalogue/publishers/queries';
import { allOf, equals } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { prepareListing } from '../../platform/database/listing';
import { lookUp } from '../../platform/database/look-up';
import { mapPage, readScroll } from '../../platform/database/paging';
import { prepare, requireRow } from '../../platform/database/prepared';
import type { PageRequest } from '../../platform/database/scrolling';
import { scroll } from '../../platform/database/scrolling';
import type { Side, Tables } from '../../platform/database/tables';
import { deletedColumns, otherSide, type Pair, type Party } from './sides';

export type Message = Result<'sendToUser'> & Selectable<Tables['chatMessages']>;
export type Chat = Selectable<Tables['chats']>;

export function isSeenBy(side: Side): RawBuilder<SqlBool> {
  return sql`("chatMessages".moderation = 'visible' and not ${sql.ref(deletedColumns[side])})`;
}

/** A hidden publisher's chats are hidden with it. */
function belongsTo({ side, id }: Party): RawBuilder<SqlBool> {
  return allOf(equals(`chats.${side}Id`, id), side === 'user' && publisherIsPublic('chats'));
}

function selectMessages(db: Reader): SelectQueryBuilder<Tables, 'chatMessages' | 'chats', Message> {
  return db
    .selectFrom('chatMessages')
    .innerJoin('chats', 'chats.id', 'chatId')
    .selectAll('chatMessages')
    .select(['chatMessages.id as messageId', 'userId', 'publisherId']);
}

export function findMessage(db: Reader, id: number, seenBy?: Party): Promise<Message | undefined> {
  return selectMessages(db)
    .where(allOf(equals('chatMessages.id', id), seenBy && belongsTo(seenBy), seenBy && isSeenBy(seenBy.side)))
    .executeTakeFirst();
}

export function findMessageByClientId(
  db: Reader,
  chatId: number,
  sender: Side,
  clientId: string,
): Promise<Message | undefined> {
  return selectMessages(db)
    .where('chatId', '=', chatId)
    .where('sender', '=', sender)
    .where('clientId', '=', clientId)
    .executeTakeFirst();
}

export function listMessages(
  db: Reader,
  chatId: number,
  side: Side,
  paging: PageRequest,
): Promise<Page<Message>> {
  return readScroll(
    selectMessages(db).where('chatId', '=', chatId).where(isSeenBy(side)),
    [['chatMessages.id', 'desc']],
    paging,
  );
}

const chatWith = prepare((db, { id, otherId }: { id: number; otherId: number }, side: Side) =>
  db
    .selectFrom('chats')
    .selectAll()
    .where(belongsTo({ side, id }))
    .where(`${otherSide[side]}Id`, '=', otherId),
);

export function findChat(db: Reader, { side, id }: Party, otherId: number): Promise<Chat | undefined> {
  return chatWith(db, { id, otherId }, side);
}

export const findChatById = (db: Reader, id: number): Promise<Chat | undefined> =>
  db.selectFrom('chats').selectAll().where('id', '=', id).executeTakeFirst();

/** The name and avatar of the other side, for a table with a `userId` and a `publisherId`. */
export function selectCounterpart(
  table: string,
  isPublisher: RawBuilder<SqlBool>,
): [AliasedRawBuilder<string, 'name'>, AliasedRawBuilder<string | null, 'avatarUrl'>] {
  const pick = <Value>(ofPublisher: string, ofUser: string): RawBuilder<Value> => sql`case when ${isPublisher}
    then ${lookUp(table, 'publishers', ofPublisher)} else ${lookUp(table, 'users', ofUser)} end`;
  return [
    pick<string>('name', 'nickname').as('name'),
    pick<string | null>('avatarUrl', 'avatarUrl').as('avatarUrl'),
  ];
}

const chatsOf = prepareListing((db, { id }: { id: number }, side: Side) => ({
  table: 'chats',
  rows: selectMessages(db)
    .whereRef('chatMessages.id', '=', `${side}LastId`)
    .select(`${side}Unread as unreadCount`)
    .select(selectCounterpart('chats', sql.lit(side === 'user'))),
  matching: allOf(belongsTo({ side, id }), sql`${sql.id(`${side}LastId`)} is not null`),
  order: [[`chats.${side}LastId`, 'desc']],
}));

export async function listChats(
  db: Reader,
  { side, id }: Party,
  paging: PageRequest,
): Promise<Result<'listUserChats'>> {
  return mapPage(await scroll(chatsOf(db, { id }, side), paging), (row) => ({ ...row, lastMessage: row }));
}

const unreadOf = prepare((db, { id }: { id: number }, side: Side) => {
  const unread = sql.ref(`${side}Unread`);
  return db
    .selectFrom('chats')
    .select(sql<number>`coalesce(sum(${unread}), 0)`.as('count'))
    .where(sql<SqlBool>`${unread} > 0`)
    .where(belongsTo({ side, id }));
});

export async function countUnread(db: Reader, { side, id }: Party): Promise<number> {
  return requireRow(await unreadOf(db, { id }, side)).count;
}

const newChat = prepare((db, pair: Pair) => db.insertInto('chats').values(pair).returningAll());

export const insertChat = async (tx: Writer, pair: Pair): Promise<Chat> =>
  requireRow(await newChat(tx, pair));

type Written = Pick<Message, 'sender' | 'content' | 'clientId'>;

const newMessage = prepare((db, fields: Written & { chatId: number }) =>
  db
    .insertInto('chatMessages')
    .values({ ...fields, createdAt: db.now })
    .returningAll(),
);

const putLatest = prepare(
  (db, { id, lastId, hasUserWritten }: { id: number; lastId: number; hasUserWritten: boolean }) =>
    db
      .updateTable('chats')
      .set({ userLastId: lastId, publisherLastId: lastId, hasUserWritten })
      .where('id', '=', id),
);

export async function insertMessage(
  tx: Writer,
  chat: Chat,
  { sender, content, clientId }: Written,
): Promise<Message> {
  const row = requireRow(await newMessage(tx, { chatId: chat.id, sender, content, clientId }));
  await putLatest(tx, {
    id: chat.id,
    lastId: row.id,
    hasUserWritten: chat.hasUserWritten || sender === 'user',
  });
  return { ...row, messageId: row.id, userId: chat.userId, publisherId: chat.publisherId };
}

/** Marks what `reader` received: one message, or the whole chat. */
export async function markRead(
  tx: Writer,
  chatId: number,
  reader: Side,
  messageId?: number,
): Promise<number> {
  const unread = allOf(
    equals('chatId', chatId),
    equals('id', messageId),
    equals('sender', otherSide[reader]),
    equals('isRead', false),
    isSeenBy(reader),
  );
  return Number(
    (await tx.updateTable('chatMessages').set({ isRead: true }).where(unread).executeTakeFirstOrThrow())
      .numUpdatedRows,
  );
}

/** For changes to who can see a message. */
export async function updateMessage(
  tx: Writer,
  { id, chatId }: Message,
  changes: Updateable<Tables['chatMessages']>,
): Promise<void> {
  await tx.updateTable('chatMessages').set(changes).where('id', '=', id).execute();
  const latest = (side: Side): RawBuilder<number | null> =>
    sql`(select id from "chatMessages" where "chatId" = ${chatId} and ${isSeenBy(side)} order by id desc limit 1)`;
  await tx
    .updateTable('chats')
    .set({ userLastId: latest('user'), publisherLastId: latest('publisher') })
    .where('id', '=', chatId)
    .execute();
}
