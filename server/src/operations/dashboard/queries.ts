import type { Page, ParsedInput, Result, Row } from '@plaza/shared-api';
import { type RawBuilder, sql } from 'kysely';
import { ratingAverageOf } from '../../catalogue/rating-queries';
import { allOf, contains } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { mapPage, readPage, readScroll } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Metric } from '../../platform/database/tables';
import type { Counter } from '../../platform/database/tallies';
import { lastDays } from '../../platform/time';
import { isAppFigure } from '../../services/tallies/queries';
import { isPublic } from '../../services/visibility/queries';

export const raisePopularity: Counter<{ id: number }> = async (tx, sums) => {
  const given = tx.dialect.selectObjects(JSON.stringify(sums), { id: 'bigint', amount: 'bigint' });
  await sql`update apps set popularity = popularity + sums.amount from (${given}) as sums
    where apps.id = sums.id`.execute(tx);
};

/** For a range of apps: drops the visits that nothing shows any more, and works out popularity afresh. */
export async function ageAppFigures(
  tx: Writer,
  afterId: number,
  upToId: number,
  { firstPopularDay, firstKeptDay }: Record<'firstPopularDay' | 'firstKeptDay', string>,
): Promise<void> {
  await tx
    .deleteFrom('dailyFigures')
    .where(isAppFigure)
    .where('subjectId', '>', afterId)
    .where('subjectId', '<=', upToId)
    .where('day', '<', firstKeptDay)
    .execute();
  const recent = sql<number>`(select coalesce(sum(amount), 0) from "dailyFigures" where ${isAppFigure} and "subjectId" = apps.id and day >= ${firstPopularDay})`;
  await tx
    .updateTable('apps')
    .set({ popularity: recent })
    .where('id', '>', afterId)
    .where('id', '<=', upToId)
    .where('popularity', '!=', recent)
    .execute();
}

export async function listAppFigures(
  db: Reader,
  publisherId: number,
  firstDay: string,
  paging: PageRequest,
): Promise<Result<'listMyAppFigures'>> {
  const total = (metric: Metric): RawBuilder<number> =>
    sql`(select cast(coalesce(sum(amount), 0) as bigint) from "dailyFigures" where metric = ${metric} and "subjectId" = apps.id and day >= ${firstDay})`;
  const apps = db
    .selectFrom('apps')
    .select(['id as applicationId', 'title', 'titleZh', 'titleEn', 'imageUrl', 'ratingCount', 'ratingSum'])
    .select([total('app.view').as('views'), total('app.open').as('opens')])
    .where('publisherId', '=', publisherId);
  const page = await readScroll(
    apps,
    [
      [total('app.view'), 'desc'],
      ['apps.id', 'desc'],
    ],
    paging,
  );
  return mapPage(page, (app) => ({ ...app, ratingAverage: ratingAverageOf(app) }));
}

export function listTopApps(db: Reader): Promise<Result<'getDashboard'>['topApps']> {
  return db
    .selectFrom('apps')
    .select(['id as applicationId', 'title', 'popularity'])
    .where(isPublic('apps'))
    .where('popularity', '>', 0)
    .orderBy('popularity', 'desc')
    .orderBy('id', 'desc')
    .limit(8)
    .execute();
}

export const addSearches: Counter<{ day: string; keyword: string; foundNothing: boolean }> = async (
  tx,
  sums,
) => {
  for (const { day, keyword, foundNothing, amount } of sums) {
    await tx
      .insertInto('searches')
      .values({ day, keyword, count: amount, missCount: foundNothing ? amount : 0 })
      .onConflict((conflict) =>
        conflict.columns(['day', 'keyword']).doUpdateSet({
          count: sql`searches.count + excluded.count`,
          missCount: sql`searches."missCount" + excluded."missCount"`,
        }),
      )
      .execute();
  }
};

export function listSearchTotals(
  db: Reader,
  input: ParsedInput<'listSearches'>,
): Promise<Page<Omit<Row<'listSearches'>, 'synonymId'>>> {
  const { keyword, sort, order = sort === 'count' ? 'desc' : 'asc', foundNothing } = input;
  const totals = db
    .selectFrom('searches')
    .select([
      'keyword',
      sql<number>`sum(searches.count)`.as('count'),
      sql<number>`sum("missCount")`.as('missCount'),
    ])
    .where(allOf(sql`day >= ${lastDays(db, input.days)[0]}`, keyword && contains(db, 'keyword', keyword)))
    .groupBy('keyword');
  const matching = allOf(foundNothing !== undefined && sql`("missCount" > 0) = ${foundNothing}`);
  return readPage(
    db.selectFrom(totals.as('totals')).selectAll().where(matching),
    [
      [`totals.${sort}`, order],
      ['keyword', 'asc'],
    ],
    input,
  );
}

export async function deleteSearchesBefore(tx: Writer, day: string): Promise<void> {
  await tx.deleteFrom('searches').where('day', '<', day).execute();
}

export async function readWaiting(db: Reader): Promise<Result<'getWaiting'>> {
  const tally = (time: string) =>
    [sql<number>`count(*)`.as('count'), sql<Date | null>`min(${sql.ref(time)})`.as('oldestAt')] as const;
  const cases = (kind: 'report' | 'held' | 'appeal'): Promise<Result<'getWaiting'>['report']> =>
    db
      .selectFrom('cases')
      .select(tally('createdAt'))
      .where('kind', '=', kind)
      .where('closedAt', 'is', null)
      .executeTakeFirstOrThrow();
  const pending = (
    table: 'publisherApplications' | 'ownershipClaims' | 'suggestions',
    time: string,
  ): Promise<Result<'getWaiting'>['claim']> =>
    db.selectFrom(table).select(tally(time)).where('state', '=', 'pending').executeTakeFirstOrThrow();
  return {
    application: await pending('publisherApplications', 'submittedAt'),
    claim: await pending('ownershipClaims', 'submittedAt'),
    suggestion: await pending('suggestions', 'createdAt'),
    report: await cases('report'),
    held: await cases('held'),
    appeal: await cases('appeal'),
  };
}
