import type { Selectable } from 'kysely';
import type { Reader, Writer } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';

type FeedRead = Selectable<Tables['feedReads']>;

export const findFeedRead = (db: Reader, appId: number, url: string): Promise<FeedRead | undefined> =>
  db.selectFrom('feedReads').selectAll().where('appId', '=', appId).where('url', '=', url).executeTakeFirst();

export async function putFeedRead(tx: Writer, { fault, ...read }: Omit<FeedRead, 'readAt'>): Promise<void> {
  const row = { ...read, readAt: tx.now, fault: fault && JSON.stringify(fault) };
  await tx
    .insertInto('feedReads')
    .values(row)
    .onConflict((conflict) => conflict.column('appId').doUpdateSet(row))
    .execute();
}
