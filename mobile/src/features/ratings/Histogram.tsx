import type { Output } from '@plaza/shared-api';
import type { ReactNode } from 'react';
import { useBrowseWords } from '../../i18n/browse';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import layout from '../../ui/layout.module.css';
import { Stars } from '../../ui/Stars';
import text from '../../ui/text.module.css';
import styles from './Reviews.module.css';

export type RatingStats = Pick<Output<'getApp'>, 'ratingAverage' | 'ratingCount' | 'ratingHistogram'>;

export function Histogram({
  stats: { ratingAverage, ratingCount, ratingHistogram },
}: {
  stats: RatingStats;
}): ReactNode {
  const t = useWords(useCommonWords, useBrowseWords);
  const format = useFormat();
  if (ratingAverage === null) return null;
  return (
    <div className={layout.card}>
      <div className={styles.summary}>
        <div className={styles.mean}>
          <span className={styles.figure}>{ratingAverage.toFixed(1)}</span>
          <Stars value={ratingAverage} />
          <span className={text.small}>{t.ratingCount(ratingCount)}</span>
        </div>
        <div className={styles.bars}>
          {[5, 4, 3, 2, 1].map((stars) => {
            const count = ratingHistogram[stars - 1] ?? 0;
            return (
              <div key={stars} className={styles.bar} role="img" aria-label={`${t.stars(stars)}: ${count}`}>
                {stars}
                {/* A drawing, because the content policy allows no `style` in a page from the server. */}
                <svg className={styles.track} aria-hidden>
                  <rect width={`${(100 * count) / ratingCount}%`} height="100%" />
                </svg>
                {format.count(count)}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
