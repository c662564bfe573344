import type { Reader, Writer } from './database';

// Single values that the site's processes share, such as when it was last cleaned.

export async function readFact(db: Reader, key: string): Promise<string | undefined> {
  return (await db.selectFrom('siteFacts').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

export async function putFact(tx: Writer, key: string, value: string): Promise<void> {
  await tx
    .insertInto('siteFacts')
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}

export async function deleteFact(tx: Writer, key: string): Promise<void> {
  await tx.deleteFrom('siteFacts').where('key', '=', key).execute();
}
