import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import {
  type Expression,
  type RawBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import { selectUserBrief, type UserBriefColumns, userBriefOf } from '../../accounts/users/queries';
import { type AppBriefColumns, appBriefOf, selectAppBrief } from '../../catalogue/apps/brief-queries';
import { pageKinds } from '../../catalogue/page-queries';
import { publisherIsPublic } from '../../catalogue/publishers/queries';
import { allOf, anyOf, type Condition, equals } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { mapPage, readScroll } from '../../platform/database/paging';
import { prepare, requireRow } from '../../platform/database/prepared';
import type { PageRequest, SortKey } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import { isPublic } from '../../services/visibility/queries';

/** What can be rated. */
export interface Rated {
  targetType: 'app' | 'publisher';
  targetId: number;
}

interface RatingRow extends Selectable<Tables['ratings']>, UserBriefColumns, AppBriefColumns {
  /** The publisher that was rated, or the app's. */
  addresseeId: number | null;
  addresseeName: string;
  addresseeAvatarUrl: string | null;
}

export type Rating = RatingRow & Result<'rateApp'>;
export type RatingWithPublisher = Rating & Result<'ratePublisher'>;
type About = ParsedInput<'listRatingsByUser'>['about'];

const newest: SortKey = ['ratings.id', 'desc'];
const orders: Record<ParsedInput<'listRatings'>['sort'], SortKey[]> = {
  newest: [newest],
  helpful: [['ratings.helpfulCount', 'desc'], newest],
};
const isVisible = sql<SqlBool>`ratings.moderation = 'visible'`;
const isPublicRating = allOf(
  isVisible,
  anyOf(publisherIsPublic('ratings'), lookUp('ratings', 'apps', 'isPublic')),
);
const addresseeId = sql<
  number | null
>`coalesce(ratings."publisherId", ${lookUp('ratings', 'apps', 'publisherId')})`;
const ofAddressee = <Value>(column: string): RawBuilder<Value> =>
  sql`(select ${sql.id(column)} from publishers where publishers.id = ${addresseeId})`;

const columnFor = (type: Rated['targetType']): 'appId' | 'publisherId' => pageKinds[type].referredToBy;
const isOf = ({ targetType, targetId }: Rated): Condition => equals(columnFor(targetType), targetId);
export const isAbout = (about: About = 'publisher'): Condition =>
  about !== 'all' && sql`${sql.ref(columnFor(about))} is not null`;

/** Selects the `id` of each visible rating of a publisher and of its public apps, from its own rows. */
export const selectReceivedIds = (publisherId: number): RawBuilder<unknown> =>
  sql`select id from ratings where "publisherId" = ${publisherId} and ${isVisible}
    union all select ratings.id from apps cross join ratings
    where apps."publisherId" = ${publisherId} and ${isPublic('apps')} and ratings."appId" = apps.id and ${isVisible}`;

export function selectRatings(
  db: Reader,
  condition: Expression<SqlBool>,
): SelectQueryBuilder<Tables, 'ratings', RatingRow> {
  return db
    .selectFrom('ratings')
    .selectAll()
    .select(selectUserBrief('ratings'))
    .select(selectAppBrief('ratings'))
    .select([
      addresseeId.as('addresseeId'),
      ofAddressee<string>('name').as('addresseeName'),
      ofAddressee<string | null>('avatarUrl').as('addresseeAvatarUrl'),
    ])
    .where(condition);
}

export const toRating = (row: RatingRow): Rating => ({
  ...row,
  user: userBriefOf(row),
  app: row.appId === null ? null : appBriefOf(row.appId, row),
  publisher:
    row.addresseeId === null
      ? null
      : { id: row.addresseeId, name: row.addresseeName, avatarUrl: row.addresseeAvatarUrl },
  isEdited: row.version > 1,
  isReplyToEarlier: row.reply !== null && row.repliedVersion < row.version,
});

async function findOne(db: Reader, condition: Expression<SqlBool>): Promise<Rating | undefined> {
  const row = await selectRatings(db, condition).executeTakeFirst();
  return row && toRating(row);
}

export const findRating = (db: Reader, id: number): Promise<Rating | undefined> =>
  findOne(db, sql`id = ${id}`);

export const findPublicRating = (db: Reader, id: number): Promise<Rating | undefined> =>
  findOne(db, allOf(equals('id', id), isPublicRating));

const ratingBy = prepare(
  (db, { userId, targetId }: { userId: number; targetId: number }, targetType: Rated['targetType']) =>
    selectRatings(db, allOf(equals('userId', userId), isOf({ targetType, targetId }))),
);

export async function findRatingBy(
  db: Reader,
  userId: number,
  { targetType, targetId }: Rated,
): Promise<Rating | undefined> {
  const row = await ratingBy(db, { userId, targetId }, targetType);
  return row && toRating(row);
}

export async function listRatingsOf(
  db: Reader,
  rated: Rated,
  input: ParsedInput<'listRatings'>,
  total: number,
): Promise<Page<Rating>> {
  const ratings = selectRatings(db, allOf(isOf(rated), isVisible));
  return mapPage(await readScroll(ratings, orders[input.sort], input, total), toRating);
}

export async function listRatingsBy(
  db: Reader,
  input: ParsedInput<'listRatingsByUser'>,
): Promise<Page<Rating>> {
  const ratings = selectRatings(db, allOf(equals('userId', input.id), isAbout(input.about), isPublicRating));
  return mapPage(await readScroll(ratings, [newest], input), toRating);
}

export async function listReceivedRatings(
  db: Reader,
  publisherId: number,
  paging: PageRequest,
): Promise<Page<Rating>> {
  const ratings = selectRatings(db, db.dialect.isAmong(sql.ref('id'), selectReceivedIds(publisherId)));
  return mapPage(await readScroll(ratings, [newest], paging), toRating);
}

type Given = Pick<Rating, 'userId' | 'rating' | 'comment'>;

const upsertRating = prepare(
  (db, { userId, targetId, ...given }: Given & { targetId: number }, targetType: Rated['targetType']) =>
    db
      .insertInto('ratings')
      .values({ userId, [columnFor(targetType)]: targetId, ...given, createdAt: db.now, updatedAt: db.now })
      .onConflict((conflict) =>
        conflict
          .columns(['userId', columnFor(targetType)])
          .doUpdateSet({ ...given, version: sql`ratings.version + 1`, updatedAt: db.now }),
      )
      .returning('id'),
);

export const putRating = async (tx: Writer, { targetType, targetId }: Rated, given: Given): Promise<number> =>
  requireRow(await upsertRating(tx, { ...given, targetId }, targetType)).id;

export async function deleteRatingBy(tx: Writer, userId: number, rated: Rated): Promise<void> {
  await tx
    .deleteFrom('ratings')
    .where(allOf(equals('userId', userId), isOf(rated)))
    .execute();
}

export async function putVote(tx: Writer, vote: Tables['helpfulVotes'], isHelpful: boolean): Promise<void> {
  if (isHelpful)
    await tx
      .insertInto('helpfulVotes')
      .values(vote)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  else
    await tx
      .deleteFrom('helpfulVotes')
      .where((eb) => eb.and(vote))
      .execute();
}

export async function listVotedIds(db: Reader, userId: number, rated: Rated): Promise<number[]> {
  const votes = await db
    .selectFrom('helpfulVotes')
    .innerJoin('ratings', 'ratings.id', 'ratingId')
    .select('ratingId')
    .where('helpfulVotes.userId', '=', userId)
    .where(allOf(isOf(rated)))
    .execute();
  return votes.map(({ ratingId }) => ratingId);
}

export async function deleteVotesOn(tx: Writer, ratingId: number): Promise<void> {
  await tx.deleteFrom('helpfulVotes').where('ratingId', '=', ratingId).execute();
}
