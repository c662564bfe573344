import type { Output } from '@plaza/shared-api';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useLanguage } from '../../i18n/language';
import { facetName } from './app-filter';
import styles from './apps.module.css';

export type AppTile = Output<'listShelves'>[number]['apps'][number];

const NAMED_PLATFORMS = 3;

/** What helps someone choose, on one line. `otherwise` stands in for a price and platforms that are not known. */
export function AppGlance({ app, otherwise }: { app: AppTile; otherwise?: string }): ReactElement {
  const t = useCommonWords();
  const language = useLanguage();
  const mean = app.ratingAverage?.toFixed(1);
  const named = app.platforms.slice(0, NAMED_PLATFORMS).map((each) => facetName('platform', each, language));
  const rest = app.platforms.length - named.length;
  const facts = [
    app.pricing && facetName('pricing', app.pricing, language),
    named.join(' / ') + (rest > 0 ? ` +${rest}` : ''),
  ];
  return (
    <>
      {mean && (
        <span className={styles.mean} role="img" aria-label={t.stars(Number(mean))}>
          <Star size={12} />
          {mean}
        </span>
      )}
      {facts.filter(Boolean).join(' · ') || otherwise}
    </>
  );
}
