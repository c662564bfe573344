import type { Language, Page, ParsedInput, Result } from '@plaza/shared-api';
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { allOf } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { readScroll } from '../../platform/database/paging';
import { prepare, requireRow } from '../../platform/database/prepared';
import type { Tables } from '../../platform/database/tables';

export type ReceivedMessage = Result<'getSystemMessage'>;

export interface Recipient {
  userId: number;
  publisherId: number | null;
}

/** A user has a state row only for the messages that they touched, which keeps a broadcast to one row. */
function hasMark(userId: number, mark: 'isRead' | 'isDeleted'): RawBuilder<boolean> {
  return sql`exists (select 1 from "systemMessageStates" where "userId" = ${userId} and "messageId" = "systemMessages".id and ${sql.id(mark)})`;
}

function isInInbox({ now }: Reader, { userId, publisherId }: Recipient): RawBuilder<SqlBool> {
  const isMeant = publisherId === null ? sql`audience = 'all'` : sql`true`;
  return sql`(("recipientId" = ${userId} or ("recipientId" is null and ${isMeant}))
    and "publishAt" <= ${now} and ("expiresAt" is null or "expiresAt" > ${now}) and not ${hasMark(userId, 'isDeleted')})`;
}

const isUnread = ({ userId }: Recipient): RawBuilder<SqlBool> => sql`not ${hasMark(userId, 'isRead')}`;

function selectInbox(
  db: Reader,
  recipient: Recipient,
  language: Language,
): SelectQueryBuilder<Tables, 'systemMessages', ReceivedMessage> {
  const inLanguage = (column: string): RawBuilder<string> =>
    language === 'en' ? sql`coalesce(${sql.id(`${column}En`)}, ${sql.id(column)})` : sql`${sql.id(column)}`;
  return db
    .selectFrom('systemMessages')
    .select([
      'id',
      'type',
      'priority',
      'link',
      'publishAt',
      inLanguage('title').as('title'),
      sql<string>`coalesce(${'“'} || quote || ${'”\n'}, '') || ${inLanguage('content')}`.as('content'),
      hasMark(recipient.userId, 'isRead').as('isRead'),
    ])
    .where(isInInbox(db, recipient));
}

export function listInbox(
  db: Reader,
  recipient: Recipient,
  language: Language,
  input: ParsedInput<'listSystemMessages'>,
): Promise<Page<ReceivedMessage>> {
  const inbox = selectInbox(db, recipient, language).where(allOf(input.onlyUnread && isUnread(recipient)));
  return readScroll(
    inbox,
    [
      ['publishAt', 'desc'],
      ['id', 'desc'],
    ],
    input,
  );
}

export function findInInbox(
  db: Reader,
  recipient: Recipient,
  language: Language,
  id: number,
): Promise<ReceivedMessage | undefined> {
  return selectInbox(db, recipient, language).where('id', '=', id).executeTakeFirst();
}

const unreadInInbox = prepare((db, recipient: Recipient) =>
  db
    .selectFrom('systemMessages')
    .select(sql<number>`count(*)`.as('total'))
    .where(isInInbox(db, recipient))
    .where(isUnread(recipient)),
);

export async function countUnreadInInbox(db: Reader, { userId, publisherId }: Recipient): Promise<number> {
  return requireRow(await unreadInInbox(db, { userId, publisherId })).total;
}

export async function putMark(
  tx: Writer,
  userId: number,
  messageId: number,
  mark: { isRead: boolean } | { isDeleted: true },
): Promise<void> {
  await tx
    .insertInto('systemMessageStates')
    .values({ userId, messageId, ...mark })
    .onConflict((conflict) => conflict.columns(['userId', 'messageId']).doUpdateSet(mark))
    .execute();
}

export async function markInboxRead(tx: Writer, recipient: Recipient): Promise<number> {
  const { numAffectedRows } = await sql`insert into "systemMessageStates" ("userId", "messageId", "isRead")
    select cast(${recipient.userId} as bigint), id, true from "systemMessages" where ${isInInbox(tx, recipient)} and ${isUnread(recipient)}
    on conflict ("userId", "messageId") do update set "isRead" = true`.execute(tx);
  return Number(numAffectedRows);
}
