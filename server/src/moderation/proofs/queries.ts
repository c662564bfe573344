import type { Selectable, Updateable } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';

export type Proof = Selectable<Tables['domainProofs']>;

export const findProof = (db: Reader, id: number): Promise<Proof | undefined> =>
  db.selectFrom('domainProofs').selectAll().where('id', '=', id).executeTakeFirst();

export const listProofs = (db: Reader, userId: number): Promise<Proof[]> =>
  db.selectFrom('domainProofs').selectAll().where('userId', '=', userId).orderBy('id').execute();

export const listDueProofs = (db: Reader, count: number): Promise<Proof[]> =>
  db
    .selectFrom('domainProofs')
    .selectAll()
    .where('dueAt', '<=', db.now)
    .orderBy('dueAt')
    .limit(count)
    .execute();

export const insertProof = (tx: Writer, proof: Pick<Proof, 'userId' | 'domain' | 'token'>): Promise<Proof> =>
  tx.insertInto('domainProofs').values(proof).returningAll().executeTakeFirstOrThrow();

export const updateProof = (
  tx: Writer,
  id: number,
  changes: Updateable<Tables['domainProofs']>,
): Promise<Proof> =>
  tx.updateTable('domainProofs').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

export async function deleteProof(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('domainProofs').where('id', '=', id).execute();
}
