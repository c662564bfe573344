import type { Page, ParsedInput } from '@plaza/shared-api';
import { sql } from 'kysely';
import { allOf, anyOf, equals, isIn, isInAny, selectContaining } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import { mapPage, orderOf, readPage } from '../../platform/database/paging';
import type { Derived } from '../../services/counts/queries';
import { isAbout, type Rating, selectRatings, toRating } from './queries';

type Input = ParsedInput<'adminListRatings'>;

const shardTotal = (column: string, key: string): Derived => ({
  column,
  truth: () => sql`(with sums as materialized (
      select "userId" % (select count(*) from "ratingTotals") as shard, count(${sql.id(key)}) as total from ratings group by 1)
    select coalesce(max(total), 0) from sums where shard = "ratingTotals".id)`,
});

export const ratingTotals: Derived[] = [
  shardTotal('ofApps', 'appId'),
  shardTotal('ofPublishers', 'publisherId'),
];

async function countAll(db: Reader, about: Input['about'] = 'publisher'): Promise<number> {
  const amount = { app: sql`"ofApps"`, publisher: sql`"ofPublishers"`, all: sql`"ofApps" + "ofPublishers"` }[
    about
  ];
  const totals = db.selectFrom('ratingTotals').select(sql<number>`sum(${amount})`.as('total'));
  return (await totals.executeTakeFirstOrThrow()).total;
}

export async function listAllRatings(db: Reader, input: Input): Promise<Page<Rating>> {
  const { publisherId, applicationId, keyword, about } = input;
  const filters = [
    isIn('id', input.ids),
    equals('appId', applicationId),
    publisherId !== undefined &&
      anyOf(
        equals('publisherId', publisherId),
        sql`"appId" in (select id from apps where "publisherId" = ${publisherId})`,
      ),
    equals('userId', input.userId),
    equals('moderation', input.moderation),
    keyword && isInAny(db, selectContaining(db, 'ratings', 'comment', keyword)),
  ];
  const ratings = selectRatings(db, allOf(!applicationId && isAbout(about), ...filters));
  const total = filters.some(Boolean) ? undefined : await countAll(db, about);
  return mapPage(await readPage(ratings, orderOf('ratings', input, 'desc'), input, total), toRating);
}
