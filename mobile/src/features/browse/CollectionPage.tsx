import type { Output } from '@plaza/shared-api';
import { LayoutGrid } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useListingWords } from '../../i18n/listing';
import { useTranslated } from '../../i18n/translated';
import { useRouteId } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Prose } from '../../ui/Prose';
import { Empty, Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import { AppRow } from '../apps/AppRow';
import styles from './browse.module.css';

function Collection({ collection }: { collection: Output<'getCollection'> }): ReactElement {
  const t = useWords(useHomeWords, useListingWords);
  const translated = useTranslated();
  const summary = translated(collection, 'summary');
  return (
    <>
      <div className={styles.cover}>
        <p className={styles.kicker}>
          {t.collection} · {t.appCount(collection.appCount)}
        </p>
        <h2 className={text.display}>{translated(collection, 'title')}</h2>
        {summary && <Prose>{summary}</Prose>}
      </div>
      {collection.apps.length === 0 ? (
        <Empty icon={LayoutGrid} title={t.noApps} />
      ) : (
        <div className={layout.cards}>
          {collection.apps.map((app) => (
            <AppRow key={app.applicationId} app={app} />
          ))}
        </div>
      )}
    </>
  );
}

export function CollectionPage(): ReactElement {
  const t = useListingWords();
  const translated = useTranslated();
  const query = useCall('getCollection', { id: useRouteId() });
  return (
    <Page
      width="full"
      repeatsTitle
      title={query.data && !query.error ? translated(query.data, 'title') : t.collection}
    >
      <Loaded query={query}>{(collection) => <Collection collection={collection} />}</Loaded>
    </Page>
  );
}
