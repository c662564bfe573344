import { appListPath, categoryLabel, type Output } from '@plaza/shared-api';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useBrowseWords } from '../../i18n/browse';
import { useWords } from '../../i18n/dictionary';
import { useLanguage } from '../../i18n/language';
import { useListingWords } from '../../i18n/listing';
import { useTranslated } from '../../i18n/translated';
import { Figures } from '../../ui/Figures';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { AppIcon } from '../../ui/Picture';
import { Prose } from '../../ui/Prose';
import text from '../../ui/text.module.css';
import { VerifiedBadge } from '../../ui/VerifiedBadge';
import { facetName } from '../apps/app-filter';
import styles from './AppPage.module.css';

type App = Output<'getApp'>;

/** Rating, price and version, as far as they are known. */
function KeyFigures({
  app: { ratingAverage, ratingCount, pricing, latestRelease },
}: {
  app: App;
}): ReactNode {
  const t = useWords(useBrowseWords, useListingWords);
  const language = useLanguage();
  const figures = [
    { label: t.ratingCount(ratingCount), value: ratingAverage?.toFixed(1), to: '?tab=reviews' },
    { label: t.pricing, value: pricing ? facetName('pricing', pricing, language) : undefined },
    { label: t.version, value: latestRelease?.version, to: '?tab=releases' },
  ].filter(({ value }) => value);
  return (
    figures.length > 0 && (
      <div className={styles.figures}>
        <Figures figures={figures} />
      </div>
    )
  );
}

/** What the app is, with `children` for what can be done with it. */
export function AppHero({ app, children }: { app: App; children: ReactNode }): ReactElement {
  const language = useLanguage();
  const translated = useTranslated();
  const title = translated(app, 'title');
  const summary = translated(app, 'summary');
  return (
    <div className={styles.hero}>
      <div className={styles.about}>
        <div className={styles.name}>
          <AppIcon url={app.imageUrl} name={title} preset="cardThumbnail" />
          <div className={layout.grow}>
            <h2 className={text.display}>{title}</h2>
            <Link to={appListPath({ category: app.categoryId })} className={styles.category}>
              {categoryLabel(app.category, language)}
              <ChevronRight size={16} />
            </Link>
          </div>
        </div>
        <VerifiedBadge domain={app.verifiedDomain} />
        {summary && <Prose>{summary}</Prose>}
        <KeyFigures app={app} />
      </div>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
