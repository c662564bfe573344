import type { Result } from '@plaza/shared-api';
import { SITE_CODES } from '../../accounts/users/codes';
import { searchIndexes } from '../../catalogue/page-queries';
import type { Reader } from '../../platform/database/database';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Metric } from '../../platform/database/tables';
import type { Site } from '../../platform/site';
import { countSpentInLastDay } from '../../platform/throttle/throttle';
import { dayOf, lastDays } from '../../platform/time';
import { readRebuiltShare } from '../../services/search/reindex-queries';
import { readFigures, SITE } from '../../services/tallies/queries';
import { PUBLISHER_DAYS } from './counting';
import { listAppFigures, listTopApps } from './queries';

const siteMetrics: Metric[] = [
  'site.signUp',
  'site.visit',
  'site.post',
  'site.review',
  'site.reviewSeconds',
  'site.failedSend',
];

export async function readPublisherFigures(db: Reader, publisherId: number): Promise<Result<'getMyFigures'>> {
  const days = lastDays(db, PUBLISHER_DAYS);
  const figure = await readFigures(db, publisherId, ['publisher.view', 'publisher.open'], days);
  return days.map((day) => ({
    day,
    views: figure('publisher.view', day),
    opens: figure('publisher.open', day),
  }));
}

export const readAppFigures = (
  db: Reader,
  publisherId: number,
  paging: PageRequest,
): Promise<Result<'listMyAppFigures'>> =>
  listAppFigures(db, publisherId, lastDays(db, PUBLISHER_DAYS)[0] ?? '', paging);

export async function readDashboard(
  { database: { reader: db }, settings }: Site,
  dayCount: number,
): Promise<Result<'getDashboard'>> {
  const days = lastDays(db, dayCount);
  const figure = await readFigures(db, SITE, siteMetrics, days);
  const over = (period: readonly string[]): Result<'getDashboard'>['totals'] => {
    const sum = (metric: Metric): number => period.reduce((total, day) => total + figure(metric, day), 0);
    const reviewMinutes =
      sum('site.review') > 0 ? Math.round(sum('site.reviewSeconds') / sum('site.review') / 60) : null;
    return { signUps: sum('site.signUp'), visits: sum('site.visit'), posts: sum('site.post'), reviewMinutes };
  };
  return {
    timeZone: db.timeZone,
    days: days.map((day) => ({ day, ...over([day]) })),
    totals: over(days),
    topApps: await listTopApps(db),
    searchRebuilt: await readRebuiltShare(db, searchIndexes),
    codes: {
      sent: await countSpentInLastDay(db, SITE_CODES),
      cap: settings.rates?.siteCodesPerDay ?? null,
      failedToday: figure('site.failedSend', dayOf(db.now, db.timeZone)),
    },
  };
}
