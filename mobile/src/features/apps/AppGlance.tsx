import type { Output } from '@plaza/shared-api';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useLanguage } from '../../i18n/language';
import { facetName } from './app-filter';
import styles from './apps.module.css';

type AppTile = Output<'listShelves'>[number]['apps'][number];

const NAMED_PLATFORMS = 2;

interface AppGlanceProps {
  app: AppTile;
  /** Between the price and the platforms. */
  separator?: string;
  /** Stands in for them, where neither is known. */
  otherwise?: string;
}

/** What helps someone choose: rating, price and platforms. */
export function AppGlance({ app, separator = ' · ', otherwise }: AppGlanceProps): ReactElement {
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
      {facts.filter(Boolean).join(separator) || otherwise}
    </>
  );
}
