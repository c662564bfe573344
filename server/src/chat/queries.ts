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
import { allOf, equals } from '../platform/database/conditions';
import type { Reader, Writer } from '../platform/database/database';
import { lookUp } from '../platform/database/look-up';
import { type PageRequest, readScroll } from '../platform/database/paging';
import type { Side, Tables } from '../platform/database/tables';
import { publisherIsPublic } from '../publishers/queries';
import { deletedColumns, otherSide, type Pair, type Party } from './sides';

export type Message = Result<'sendToUser'> & Selectable<Tables['chatMessages']>;
export type Chat = Selectable<Tables['chats']>;

function isSeenBy(side: Side): RawBuilder<SqlBool> {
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

export function findChat(db: Reader, party: Party, otherId: number): Promise<Chat | undefined> {
  return db
    .selectFrom('chats')
    .selectAll()
    .where(belongsTo(party))
    .where(`${otherSide[party.side]}Id`, '=', otherId)
    .executeTakeFirst();
}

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

export async function listChats(
  db: Reader,
  party: Party,
  paging: PageRequest,
): Promise<Result<'listUserChats'>> {
  const lastId = `${party.side}LastId` as const;
  const chats = db
    .selectFrom('chats')
    .select(['userId', 'publisherId', `${party.side}Unread as unreadCount`, `${lastId} as lastId`])
    .select(selectCounterpart('chats', sql.lit(party.side === 'user')))
    .where(belongsTo(party))
    .where(lastId, 'is not', null);
  const page = await readScroll(chats, [[`chats.${lastId}`, 'desc']], paging);
  const ids = page.data.map((chat) => chat.lastId);
  const messages =
    ids.length > 0 ? await selectMessages(db).where('chatMessages.id', 'in', ids).execute() : [];
  const byId = new Map<number | null, Message>(messages.map((message) => [message.id, message]));
  // A chat may have been deleted between the two reads.
  return {
    ...page,
    data: page.data.flatMap((chat) =>
      [byId.get(chat.lastId) ?? []].flat().map((lastMessage) => ({ ...chat, lastMessage })),
    ),
  };
}

export async function countUnread(db: Reader, party: Party): Promise<number> {
  const unread = sql.ref(`${party.side}Unread`);
  const sum = db
    .selectFrom('chats')
    .select(sql<number>`coalesce(sum(${unread}), 0)`.as('count'))
    .where(sql<SqlBool>`${unread} > 0`)
    .where(belongsTo(party));
  return (await sum.executeTakeFirstOrThrow()).count;
}

export function insertChat(tx: Writer, pair: Pair): Promise<Chat> {
  return tx.insertInto('chats').values(pair).returningAll().executeTakeFirstOrThrow();
}

export async function insertMessage(
  tx: Writer,
  chat: Chat,
  fields: Pick<Message, 'sender' | 'content' | 'clientId'>,
): Promise<Message> {
  const row = await tx
    .insertInto('chatMessages')
    .values({ ...fields, chatId: chat.id, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  const hasUserWritten = chat.hasUserWritten || fields.sender === 'user';
  await tx
    .updateTable('chats')
    .set({ userLastId: row.id, publisherLastId: row.id, hasUserWritten })
    .where('id', '=', chat.id)
    .execute();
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
