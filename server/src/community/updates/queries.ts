import type { Result } from '@plaza/shared-api';
import { type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { readPublicCards } from '../../catalogue/apps/card-queries';
import { isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { readHighestId, readScroll } from '../../platform/database/paging';
import { prepare, requireRow } from '../../platform/database/prepared';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import { isPublic } from '../../services/visibility/queries';

// Updates are worked out from favourites and follows on reading, so a release writes nothing for any user.

/** Selects the `id` of each release that is news to the user. The cross joins keep SQLite to this order. */
function selectUpdateIds(userId: number): RawBuilder<unknown> {
  const since = (table: 'records' | 'follows', owns: RawBuilder<unknown>): RawBuilder<unknown> => {
    const start = sql.id(table, 'createdAt');
    return sql`select releases.id from ${sql.id(table)} cross join apps cross join releases
      where ${sql.id(table, 'userId')} = ${userId} and ${owns} and ${isPublic('apps')} and apps."lastReleasedAt" >= ${start}
        and releases."appId" = apps.id and releases.moderation = 'visible' and releases."releasedAt" >= ${start}`;
  };
  return sql`${since('records', sql`"recordType" = 'favorite' and apps.id = records."appId"`)}
    union ${since('follows', sql`apps."publisherId" = follows."publisherId"`)}`;
}

const lastSeenId = (userId: number): RawBuilder<number> =>
  sql`coalesce((select "lastSeenId" from "updateMarks" where "userId" = ${userId}), 0)`;

const unreadCount = prepare((db, { userId }: { userId: number }) =>
  db
    .selectFrom(sql<{ id: number }>`(${selectUpdateIds(userId)})`.as('updates'))
    .select(sql<number>`count(*)`.as('total'))
    .where('id', '>', lastSeenId(userId)),
);

export const countUnreadUpdates = async (db: Reader, userId: number): Promise<number> =>
  requireRow(await unreadCount(db, { userId })).total;

function selectUpdates(
  db: Reader,
  userId: number,
): SelectQueryBuilder<Tables, 'releases', Selectable<Tables['releases']> & { isRead: boolean }> {
  return db
    .selectFrom('releases')
    .selectAll()
    .select(sql<boolean>`id <= ${lastSeenId(userId)}`.as('isRead'))
    .where(db.dialect.isAmong(sql.ref('id'), selectUpdateIds(userId)));
}

export async function listUpdates(
  db: Reader,
  userId: number,
  paging: PageRequest,
): Promise<Result<'listUpdates'>> {
  const page = await readScroll(selectUpdates(db, userId), [['releases.id', 'desc']], paging);
  const cards = await readPublicCards(
    db,
    page.data.map(({ appId }) => appId),
  );
  const data = page.data.flatMap((release) => {
    const app = cards.find(({ applicationId }) => applicationId === release.appId);
    return app ? [{ id: release.id, app, release, isRead: release.isRead }] : [];
  });
  return { ...page, data };
}

/** The mark never goes back, and never past the last release. */
export async function putUpdateMark(
  tx: Writer,
  userId: number,
  upToId = Number.POSITIVE_INFINITY,
): Promise<void> {
  const mark = { lastSeenId: Math.min(upToId, await readHighestId(tx, 'releases')) };
  await tx
    .insertInto('updateMarks')
    .values({ userId, ...mark })
    .onConflict((conflict) =>
      conflict.column('userId').doUpdateSet(mark).where('updateMarks.lastSeenId', '<', mark.lastSeenId),
    )
    .execute();
}

const USERS_AT_ONCE = 1024;

/** Those of the users who favourited the app or follow its publisher. */
export async function keepFollowersOf(
  db: Reader,
  appId: number,
  userIds: readonly number[],
): Promise<number[]> {
  const kept = new Set<number>();
  for (let start = 0; start < userIds.length; start += USERS_AT_ONCE) {
    const isAsked = isIn('userId', userIds.slice(start, start + USERS_AT_ONCE));
    const { rows } = await sql<{ userId: number }>`select "userId" from records
      where "appId" = ${appId} and "recordType" = 'favorite' and ${isAsked}
      union select "userId" from follows
      where "publisherId" = (select "publisherId" from apps where id = ${appId}) and ${isAsked}`.execute(db);
    for (const { userId } of rows) kept.add(userId);
  }
  return [...kept];
}
