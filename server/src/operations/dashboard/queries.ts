import type { Page, ParsedInput, Result, Row } from '@plaza/shared-api';
import { sql } from 'kysely';
import { allOf, contains } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { readPage } from '../../platform/database/paging';
import type { Counter } from '../../platform/database/tallies';
import { lastDays } from '../../platform/time';
import { isPublic } from '../../services/visibility/queries';

export const raisePopularity: Counter<{ id: number }> = async (tx, sums) => {
  const amounts = sums.map(({ id, amount }) => sql`when ${id} then cast(${amount} as integer)`);
  await tx
    .updateTable('apps')
    .set({ popularity: sql`popularity + case id ${sql.join(amounts, sql` `)} end` })
    .where(
      'id',
      'in',
      sums.map(({ id }) => id),
    )
    .execute();
};

/** Drops the visits before `firstDay` from a range of apps. */
export async function agePopularity(
  tx: Writer,
  afterId: number,
  upToId: number,
  firstDay: string,
): Promise<void> {
  await tx
    .deleteFrom('dailyFigures')
    .where('metric', '=', 'app.visit')
    .where('subjectId', '>', afterId)
    .where('subjectId', '<=', upToId)
    .where('day', '<', firstDay)
    .execute();
  const recent = sql<number>`(select coalesce(sum(amount), 0) from "dailyFigures" where metric = 'app.visit' and "subjectId" = apps.id)`;
  await tx
    .updateTable('apps')
    .set({ popularity: recent })
    .where('id', '>', afterId)
    .where('id', '<=', upToId)
    .where('popularity', '!=', recent)
    .execute();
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
  return {
    application: await db
      .selectFrom('publisherApplications')
      .select(tally('submittedAt'))
      .where('state', '=', 'pending')
      .executeTakeFirstOrThrow(),
    report: await cases('report'),
    held: await cases('held'),
    appeal: await cases('appeal'),
  };
}
