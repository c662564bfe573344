import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import {
  type AliasedRawBuilder,
  type RawBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
  type Updateable,
} from 'kysely';
import { allOf, isIn, isInAny, selectContaining } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { orderOf, readInBatches, readPage } from '../../platform/database/paging';
import type { Tables } from '../../platform/database/tables';
import { isPublic } from '../../services/visibility/queries';

export type User = Selectable<Tables['users']> & {
  contact: string;
  isSuspended: boolean;
  /** Of any status. */
  ownedPublisherId: number | null;
  /** Set while that publisher is public. */
  publisherId: number | null;
};

/** Looks at the clock too, so that a timed suspension ends on time and not at the next sweep. */
export function isSuspended({ now }: Reader): RawBuilder<boolean> {
  return sql`(users.status = 'suspended' and (users."suspendedUntil" is null or users."suspendedUntil" > ${now}))`;
}

/** Leaves out the anonymous rows of deleted accounts. */
function selectUsers(db: Reader): SelectQueryBuilder<Tables, 'users', User> {
  return db
    .selectFrom('users')
    .selectAll()
    .select((eb) => {
      const owned = eb.selectFrom('publishers').select('id').whereRef('ownerId', '=', 'users.id');
      return [
        isSuspended(db).as('isSuspended'),
        owned.as('ownedPublisherId'),
        owned.where(isPublic('publishers')).as('publisherId'),
      ];
    })
    .where('contact', 'is not', null)
    .$narrowType<{ contact: string }>();
}

export function findUser(db: Reader, id: number): Promise<User | undefined> {
  return selectUsers(db).where('id', '=', id).executeTakeFirst();
}

export function findUserByContact(db: Reader, contact: string): Promise<User | undefined> {
  return selectUsers(db).where('contact', '=', contact).executeTakeFirst();
}

export interface UserFilter extends Pick<ParsedInput<'adminListUsers'>, 'ids' | 'keyword' | 'status'> {
  /** The keyword, read as a whole contact. */
  contact?: string;
  /** Off for staff who see contacts masked: they could otherwise spell one out. */
  matchesPartOfContact: boolean;
}

function filterUsers(
  db: Reader,
  { ids, keyword, status, contact, matchesPartOfContact }: UserFilter,
): SelectQueryBuilder<Tables, 'users', User> {
  const byKeyword = (text: string): RawBuilder<SqlBool> =>
    isInAny(
      db,
      selectContaining(db, 'users', 'nickname', text),
      matchesPartOfContact && selectContaining(db, 'users', 'contact', text),
      contact && sql`select id from users where contact = ${contact}`,
    );
  const byStatus = status === 'suspended' ? isSuspended(db) : sql<boolean>`not ${isSuspended(db)}`;
  return selectUsers(db).where(allOf(isIn('id', ids), status && byStatus, keyword && byKeyword(keyword)));
}

export function listUsers(
  db: Reader,
  filter: UserFilter,
  input: ParsedInput<'adminListUsers'>,
): Promise<Page<User>> {
  return readPage(filterUsers(db, filter), orderOf('users', input, 'desc'), {
    ...input,
    page: input.pageIndex,
  });
}

export function readAllUsers(db: Reader, filter: UserFilter): AsyncGenerator<User[]> {
  return readInBatches(filterUsers(db, filter), 'id');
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

export async function listUsersDueForRelease(db: Reader): Promise<number[]> {
  const due = db
    .selectFrom('users')
    .select('id')
    .where('status', '=', 'suspended')
    .where('suspendedUntil', '<=', db.now);
  return (await due.limit(100).execute()).map(({ id }) => id);
}

export interface UserBriefColumns {
  nickname: string;
  userAvatarUrl: string | null;
}

/** For a table with a `userId`. */
export function selectUserBrief(
  table: string,
): [AliasedRawBuilder<string, 'nickname'>, AliasedRawBuilder<string | null, 'userAvatarUrl'>] {
  return [
    lookUp<string>(table, 'users', 'nickname').as('nickname'),
    lookUp<string | null>(table, 'users', 'avatarUrl').as('userAvatarUrl'),
  ];
}

export function userBriefOf(row: UserBriefColumns & { userId: number }): Result<'voteHelpful'>['user'] {
  return { id: row.userId, nickname: row.nickname, avatarUrl: row.userAvatarUrl };
}
