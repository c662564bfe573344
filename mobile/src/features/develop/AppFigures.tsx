import { pagePath } from '@plaza/shared-api';
import type { ReactNode } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useTranslated } from '../../i18n/translated';
import { useList } from '../../lib/queries';
import { Button } from '../../ui/Button';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import text from '../../ui/text.module.css';
import styles from './develop.module.css';

const SHOWN_AT_ONCE = 10;

export function AppFigures(): ReactNode {
  const t = useWords(useDetailWords, useCommonWords, useDevelopWords);
  const [format, translated] = [useFormat(), useTranslated()];
  const { rows, query } = useList('listMyAppFigures', { pageSize: SHOWN_AT_ONCE });
  if (rows.length === 0) return null;
  return (
    <section className={layout.card} aria-label={t.byApp}>
      <h2>{t.byApp}</h2>
      <table className={styles.figures}>
        <thead className={text.small}>
          <tr>
            {[t.apps, t.views, t.opens, t.rating].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((app) => (
            <tr key={app.applicationId}>
              <th scope="row">
                <Link to={pagePath('app', app.applicationId)} className={text.oneLine}>
                  {translated(app, 'title')}
                </Link>
              </th>
              <td>{format.count(app.views)}</td>
              <td>{format.count(app.opens)}</td>
              <td>
                {app.ratingAverage === null
                  ? '–'
                  : `${app.ratingAverage.toFixed(1)} (${format.count(app.ratingCount)})`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {query.hasNextPage && (
        <Button look="plain" disabled={query.isFetching} onClick={() => query.fetchNextPage()}>
          {t.more}
        </Button>
      )}
    </section>
  );
}
