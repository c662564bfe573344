import { type SqlBool, sql } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import type { Metric } from '../../platform/database/tables';
import { type Counter, type Tally, tallyOf } from '../../platform/database/tallies';
import { dayOf } from '../../platform/time';

export const SITE = 0;

export const isAppFigure = sql<SqlBool>`metric in ('app.view', 'app.open', 'app.visit')`;

export interface Figure {
  metric: Metric;
  subjectId: number;
  amount: number;
}

const addFigures: Counter<Omit<Figure, 'amount'> & { day: string }> = async (tx, sums) => {
  const types = { metric: 'text', subjectId: 'bigint', day: 'text', amount: 'bigint' } as const;
  await sql`insert into "dailyFigures" (metric, "subjectId", day, amount)
    select * from (${tx.dialect.selectObjects(JSON.stringify(sums), types)}) as sums where true
    on conflict (metric, "subjectId", day) do update set amount = "dailyFigures".amount + excluded.amount`.execute(
    tx,
  );
};

export function figureTally(db: Reader, { metric, subjectId, amount }: Figure): Tally {
  return tallyOf(addFigures, { metric, subjectId, day: dayOf(db.now, db.timeZone) }, amount);
}

export function countForSite(tx: Writer, amounts: Partial<Record<Metric, number>>): void {
  tx.tally(
    Object.entries(amounts).map(([metric, amount]) =>
      figureTally(tx, { metric: metric as Metric, subjectId: SITE, amount }),
    ),
  );
}

/** Gives a function that looks one day's figure up. */
export async function readFigures(
  db: Reader,
  subjectId: number,
  metrics: readonly Metric[],
  days: readonly string[],
): Promise<(metric: Metric, day: string) => number> {
  const rows = await db
    .selectFrom('dailyFigures')
    .selectAll()
    .where('metric', 'in', metrics)
    .where('subjectId', '=', subjectId)
    .where('day', '>=', days[0] ?? '')
    .execute();
  const amounts = new Map(rows.map(({ metric, day, amount }) => [metric + day, amount]));
  return (metric, day) => amounts.get(metric + day) ?? 0;
}
