import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import {
  type Insertable,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
  type Updateable,
} from 'kysely';
import { allOf, type Condition, contains, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { exists } from '../../platform/database/exists';
import { lookUp } from '../../platform/database/look-up';
import { countRows, mapPage, orderOf, readPage, readScroll } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import type { ClaimTarget } from '../../platform/moderation-hooks';
import { claimOf, selectClaim } from '../desk/queries';

const TABLE = 'ownershipClaims';

export type Claim = Selectable<Tables[typeof TABLE]> & Result<'decideClaim'>;

const subject = sql<string>`coalesce(${lookUp(TABLE, 'apps', 'title')}, ${lookUp(TABLE, 'publishers', 'name')})`;

const selectClaims = (db: Reader): SelectQueryBuilder<Tables, typeof TABLE, Claim> =>
  db
    .selectFrom(TABLE)
    .selectAll()
    .select([
      'appId as applicationId',
      subject.as('subject'),
      lookUp<string>(TABLE, 'users', 'nickname').as('nickname'),
    ]);

export const findClaim = (db: Reader, id: number): Promise<Claim | undefined> =>
  selectClaims(db).where('id', '=', id).executeTakeFirst();

export const findClaimBy = (
  db: Reader,
  userId: number,
  { appId, publisherId }: ClaimTarget,
): Promise<Claim | undefined> =>
  selectClaims(db)
    .where(allOf(equals('userId', userId), equals('appId', appId), equals('publisherId', publisherId)))
    .executeTakeFirst();

export const listClaimsBy = (db: Reader, userId: number, paging: PageRequest): Promise<Page<Claim>> =>
  readScroll(selectClaims(db).where('userId', '=', userId), [[`${TABLE}.id`, 'desc']], paging);

export const countOpenClaimsBy = (db: Reader, userId: number): Promise<number> =>
  countRows(db.selectFrom(TABLE).where('userId', '=', userId).where('state', '=', 'pending'));

export const listClaimsReceivedBy = (db: Reader, publisherId: number): Promise<Claim[]> =>
  selectClaims(db).where('receiverId', '=', publisherId).execute();

export async function listClaims(
  db: Reader,
  input: ParsedInput<'listClaims'>,
): Promise<Result<'listClaims'>> {
  const { ids, keyword, isOpen } = input;
  const matching = allOf(
    isIn('id', ids),
    isOpen !== undefined && sql`state ${sql.raw(isOpen ? '=' : '<>')} 'pending'`,
    keyword && contains(db, subject, keyword),
  );
  const claims = selectClaims(db)
    .select(selectClaim(db, 'claim', `${TABLE}.id`))
    .where(matching);
  return mapPage(await readPage(claims, orderOf(TABLE, input, 'asc'), input), (row) => ({
    ...row,
    claim: claimOf(row),
  }));
}

/** A claim on an app overlaps one on its publisher, and the other way round. */
const overlaps = ({ appId, publisherId }: ClaimTarget): Condition =>
  appId
    ? sql<SqlBool>`("appId" = ${appId} or "publisherId" = (select "publisherId" from apps where id = ${appId}))`
    : sql<SqlBool>`("publisherId" = ${publisherId} or "appId" in (select id from apps where "publisherId" = ${publisherId}))`;

/** Those that wait, or else those that a decision closed at that moment. */
export const listOverlappingClaims = (db: Reader, target: ClaimTarget, closedAt?: Date): Promise<Claim[]> =>
  selectClaims(db)
    .where(
      allOf(
        equals('state', closedAt ? 'closed' : 'pending'),
        closedAt && sql`"decidedAt" = ${closedAt}`,
        overlaps(target),
      ),
    )
    .orderBy('id')
    .execute();

export async function insertClaim(tx: Writer, claim: Insertable<Tables[typeof TABLE]>): Promise<number> {
  return (await tx.insertInto(TABLE).values(claim).returning('id').executeTakeFirstOrThrow()).id;
}

/** Every change raises its version. */
export async function updateClaim(
  tx: Writer,
  id: number,
  changes: Updateable<Tables[typeof TABLE]>,
): Promise<Claim> {
  await tx
    .updateTable(TABLE)
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
  return selectClaims(tx).where('id', '=', id).executeTakeFirstOrThrow();
}

/** So that nobody decides on a proof that they did not see. */
export async function outdateClaimsBy(tx: Writer, userId: number): Promise<void> {
  await tx
    .updateTable(TABLE)
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('userId', '=', userId)
    .where('state', '=', 'pending')
    .execute();
}

export async function deleteClaim(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom(TABLE).where('id', '=', id).execute();
}

export interface AppAtStake
  extends Pick<Result<'getApp'>, 'applicationId' | 'title' | 'titleZh' | 'titleEn' | 'imageUrl' | 'link'> {
  isPublic: boolean;
}

export const listAppsAtStake = (db: Reader, { appId, publisherId }: ClaimTarget): Promise<AppAtStake[]> =>
  db
    .selectFrom('apps')
    .select(['id as applicationId', 'title', 'titleZh', 'titleEn', 'imageUrl', 'link', 'isPublic'])
    .where(allOf(equals('id', appId), equals('publisherId', publisherId)))
    .orderBy('id')
    .execute();

const isMoved = ({ dialect }: Reader, column: string, appIds: readonly number[]): Condition =>
  dialect.isAmong(sql.ref(column), dialect.selectItems(JSON.stringify(appIds), 'bigint'));

/** Those of the apps that the publisher still has. */
export async function listKeptAppIds(
  db: Reader,
  publisherId: number,
  appIds: readonly number[],
): Promise<number[]> {
  const kept = db
    .selectFrom('apps')
    .select('id')
    .where(allOf(equals('publisherId', publisherId), isMoved(db, 'id', appIds)));
  return (await kept.execute()).map(({ id }) => id);
}

export async function haveAppsBeenRun(
  db: Reader,
  publisherId: number,
  appIds: readonly number[],
  since: Date,
): Promise<boolean> {
  return (
    (await exists(
      db.selectFrom('apps').where(allOf(isMoved(db, 'id', appIds), sql`"updatedAt" > ${since}`)),
    )) ||
    exists(
      db
        .selectFrom('releases')
        .where(allOf(isMoved(db, 'appId', appIds), equals('publisherId', publisherId))),
    )
  );
}
