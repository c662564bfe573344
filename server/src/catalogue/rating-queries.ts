import { sql } from 'kysely';
import { CHILD_IS_VISIBLE, counted, type Derived } from '../services/counts/queries';

// What apps and publishers both show of their ratings.

const STARS = [1, 2, 3, 4, 5] as const;

/** A Bayesian mean, in millionths: as if each also had ten ratings of 3. Indexes hold this expression. */
export const ratingScore = sql`(("ratingSum" + 30) * 1000000 / ("ratingCount" + 10))`;

export const ratingAverageOf = ({
  ratingSum,
  ratingCount,
}: Record<'ratingSum' | 'ratingCount', number>): number | null =>
  ratingCount > 0 ? Math.round((ratingSum / ratingCount) * 100) / 100 : null;

export const ratingHistogramOf = (row: Record<`stars${(typeof STARS)[number]}`, number>): number[] =>
  STARS.map((stars) => row[`stars${stars}`]);

export const ratingCounts = (key: 'appId' | 'publisherId'): Derived[] => [
  counted('ratingCount', 'ratings', key, CHILD_IS_VISIBLE),
  counted('ratingSum', 'ratings', key, CHILD_IS_VISIBLE, 'child.rating'),
  ...STARS.map((stars) =>
    counted(`stars${stars}`, 'ratings', key, `${CHILD_IS_VISIBLE} and child.rating = ${stars}`),
  ),
];
