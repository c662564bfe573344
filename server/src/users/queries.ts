import type { Result } from '@plaza/shared-api';
import type { Updateable } from 'kysely';
import type { Reader, Writer } from '../platform/database/database';
import type { Tables } from '../platform/database/tables';
import { isPublicPublisher } from '../visibility/queries';

export type Profile = Result<'signIn'>;

export async function findUserIdByContact(db: Reader, contact: string): Promise<number | undefined> {
  return (await db.selectFrom('users').select('id').where('contact', '=', contact).executeTakeFirst())?.id;
}

export async function insertUser(tx: Writer, contact: string, nickname: string): Promise<number> {
  const user = { contact, nickname, createdAt: tx.now };
  return (await tx.insertInto('users').values(user).returning('id').executeTakeFirstOrThrow()).id;
}

export async function updateUser(
  tx: Writer,
  userId: number,
  changes: Updateable<Tables['users']>,
): Promise<void> {
  await tx.updateTable('users').set(changes).where('id', '=', userId).execute();
}

export function readProfile(db: Reader, userId: number): Promise<Profile> {
  return db
    .selectFrom('users')
    .leftJoin('publishers', (join) => join.onRef('publishers.ownerId', '=', 'users.id').on(isPublicPublisher))
    .select(['users.id', 'nickname', 'users.avatarUrl', 'bio', 'isDevMode', 'publishers.id as publisherId'])
    .where('users.id', '=', userId)
    .executeTakeFirstOrThrow();
}
