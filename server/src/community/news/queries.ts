import type { Result } from '@plaza/shared-api';
import { sql } from 'kysely';
import { pageKinds } from '../../catalogue/page-queries';
import type { PublisherCaller } from '../../platform/caller';
import type { Condition } from '../../platform/database/conditions';
import { allOf, equals } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { countRows, readHighestId } from '../../platform/database/paging';
import { before, DAY } from '../../platform/time';
import { isPublic } from '../../services/visibility/queries';
import { isLiveComment } from '../comments/queries';
import { selectReceivedIds } from '../ratings/queries';

type News = Result<'getMyNews'>;

const tables = { follow: 'follows', interaction: 'comments', rating: 'ratings' } as const;
const NEWS_LIFETIME = 30 * DAY;

export async function countNews(db: Reader, { userId, publisherId }: PublisherCaller): Promise<News> {
  const marks = await db.selectFrom('newsMarks').selectAll().where('publisherId', '=', publisherId).execute();
  const count = (kind: keyof News, ...conditions: Condition[]): Promise<number> =>
    countRows(
      db
        .selectFrom(tables[kind])
        .where('id', '>', marks.find((mark) => mark.kind === kind)?.lastSeenId ?? 0)
        .where('createdAt', '>', before(db.now, NEWS_LIFETIME))
        .where(allOf(...conditions)),
    );
  let interaction = 0;
  // One count for each kind of page, so that each starts from the publisher's own rows.
  for (const { table, referredToBy, publisherColumn } of Object.values(pageKinds)) {
    const ownIds = sql`select id from ${sql.id(table)} where ${sql.id(table, publisherColumn)} = ${publisherId} and ${isPublic(table)}`;
    interaction += await count(
      'interaction',
      db.dialect.isAmong(sql.id(referredToBy), ownIds),
      isLiveComment,
      sql`"userId" <> ${userId}`,
    );
  }
  return {
    follow: await count('follow', equals('publisherId', publisherId)),
    interaction,
    rating: await count('rating', db.dialect.isAmong(sql.ref('id'), selectReceivedIds(publisherId))),
  };
}

export async function putNewsMark(tx: Writer, publisherId: number, kind: keyof News): Promise<void> {
  const lastSeenId = await readHighestId(tx, tables[kind]);
  await tx
    .insertInto('newsMarks')
    .values({ publisherId, kind, lastSeenId })
    .onConflict((conflict) => conflict.columns(['publisherId', 'kind']).doUpdateSet({ lastSeenId }))
    .execute();
}
