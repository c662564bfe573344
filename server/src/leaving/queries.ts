import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Reader, Writer } from '../platform/database/database';
import type { Tables } from '../platform/database/tables';

interface Holding {
  /** Left out of the download: secrets, staff names and bookkeeping. */
  hidden?: readonly string[];
  /** Set where deleting the rows outright would be wrong; says what happens in its place. */
  instead?: string;
}

/**
 * Every column that refers to a user. Download and deletion both walk this list,
 * and a test compares it with the database's foreign keys.
 */
export const holdings = {
  'sessions.userId': { hidden: ['tokenHash'] },
  'publisherApplications.userId': {},
  'publisherDecisions.userId': { hidden: ['staffName'] },
  'publishers.ownerId': { instead: 'deleted or released, with what it listed' },
  'follows.userId': {},
  'ratings.userId': {},
  'helpfulVotes.userId': {},
  'comments.userId': { instead: 'one with replies leaves a marker' },
  'records.userId': {},
  'chats.userId': {},
  'blocks.userId': {},
  'systemMessages.recipientId': {},
  'systemMessageStates.userId': {},
  'reports.userId': {},
  'sanctions.userId': {},
  'cases.authorId': { hidden: ['staffName'], instead: 'a report keeps its copy for 90 days' },
  'imageUses.userId': {},
  'uploads.userId': { instead: 'deleted with their files, unless a report holds a copy' },
} satisfies Partial<Record<`${keyof Tables}.${string}`, Holding>>;

type Rows = Record<string, unknown>[];

const entries = Object.entries<Holding>(holdings).map(([reference, holding]) => {
  const [table = '', column = ''] = reference.split('.');
  return { table, column, ...holding };
});

/** What is about a user but not theirs to read: who blocked them, who reported them, and what is not sent yet. */
function isReadable({ now }: Reader, table: string): RawBuilder<SqlBool> {
  const conditions: Record<string, RawBuilder<SqlBool>> = {
    blocks: sql`side = 'user'`,
    cases: sql`kind = 'appeal'`,
    systemMessages: sql`"publishAt" <= ${now}`,
  };
  return conditions[table] ?? sql`true`;
}

export async function readHoldings(
  db: Reader,
  userId: number,
  publisherId: number | null,
): Promise<Record<string, Rows>> {
  const select = async (table: string, condition: RawBuilder<unknown>): Promise<Rows> =>
    (await sql<Rows[number]>`select * from ${sql.id(table)} where ${condition}`.execute(db)).rows;
  const data: Record<string, Rows> = { profile: await select('users', sql`id = ${userId}`) };
  for (const { table, column, hidden = [] } of entries) {
    const rows = await select(table, sql`${sql.id(column)} = ${userId} and ${isReadable(db, table)}`);
    data[table] = rows.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([name]) => !hidden.includes(name))),
    );
  }
  const ofPublisher = sql`"publisherId" = ${publisherId}`;
  const messages = (chats: RawBuilder<unknown>, deleted: string): Promise<Rows> =>
    select(
      'chatMessages',
      sql`"chatId" in (select id from chats where ${chats}) and not ${sql.id(deleted)} and moderation = 'visible'`,
    );
  return {
    ...data,
    chatMessages: await messages(sql`"userId" = ${userId}`, 'isDeletedByUser'),
    publisherChats: await select('chats', ofPublisher),
    publisherChatMessages: await messages(ofPublisher, 'isDeletedByPublisher'),
    publisherBlocks: await select('blocks', sql`${ofPublisher} and side = 'publisher'`),
    publisherReplies: await select(
      'ratings',
      sql`${ofPublisher} and reply is not null and moderation = 'visible'`,
    ),
    apps: await select('apps', ofPublisher),
    posts: await select('posts', ofPublisher),
  };
}

export async function deleteHoldings(tx: Writer, userId: number, contact: string): Promise<void> {
  for (const { table, column, instead } of entries) {
    if (!instead) await sql`delete from ${sql.id(table)} where ${sql.id(column)} = ${userId}`.execute(tx);
  }
  await tx.deleteFrom('cases').where('authorId', '=', userId).where('kind', '!=', 'report').execute();
  await tx.deleteFrom('signInCodes').where('contact', '=', contact).execute();
}

/** Apps that stay, such as imported ones, but show an image of this user's. */
export async function listAppsShowingUploadsOf(
  db: Reader,
  userId: number,
): Promise<{ appId: number; key: string }[]> {
  const uses = db
    .selectFrom('imageUses')
    .innerJoin('uploads', 'uploads.id', 'uploadId')
    .select(['appId', 'key']);
  return uses
    .where('uploads.userId', '=', userId)
    .where('appId', 'is not', null)
    .$narrowType<{ appId: number }>()
    .execute();
}

/** Returns the keys of the files to remove. */
export async function deleteUploadsOf(tx: Writer, userId: number): Promise<string[]> {
  const isInACase = sql<SqlBool>`exists (select 1 from "imageUses" where "uploadId" = uploads.id and "caseId" is not null)`;
  await tx
    .updateTable('uploads')
    .set({ userId: null })
    .where('userId', '=', userId)
    .where(isInACase)
    .execute();
  return (await tx.deleteFrom('uploads').where('userId', '=', userId).returning('key').execute()).map(
    ({ key }) => key,
  );
}

/** Deletes what a publisher's owner brought to it. */
export async function deleteOwnersWork(tx: Writer, publisherId: number): Promise<void> {
  await tx
    .deleteFrom('apps')
    .where('publisherId', '=', publisherId)
    .where('isSelfListed', '=', true)
    .execute();
  for (const table of ['posts', 'chats', 'blocks', 'publisherApplications', 'imageUses'] as const) {
    await tx.deleteFrom(table).where('publisherId', '=', publisherId).execute();
  }
  await tx.updateTable('ratings').set({ reply: null }).where('publisherId', '=', publisherId).execute();
}
