import { type AppSort, appSorts, type Row } from '@plaza/shared-api';
import { ChevronDown, LayoutGrid, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHomeWords } from '../../i18n/home';
import type { List } from '../../lib/queries';
import { EndlessList } from '../../ui/EndlessList';
import layout from '../../ui/layout.module.css';
import { Empty } from '../../ui/States';
import { AppRow } from '../apps/AppRow';
import { useNarrowing } from '../apps/app-filter';
import { FilterBar } from '../apps/FilterBar';
import styles from './home.module.css';

interface AppListProps {
  title: string;
  apps: List<Row<'listApps'>>;
  sort: AppSort;
}

export function AppList({ title, apps, sort }: AppListProps): ReactElement {
  const t = useHomeWords();
  const { isNarrowed, change } = useNarrowing();
  return (
    <section className={styles.list} aria-label={title}>
      <FilterBar total={apps.total}>
        <span className={styles.sort}>
          {t[sort]}
          <ChevronDown size={16} />
          <select aria-label={t.sort} value={sort} onChange={({ target }) => change({ sort: target.value })}>
            {appSorts.map((option) => (
              <option key={option} value={option}>
                {t[option]}
              </option>
            ))}
          </select>
        </span>
      </FilterBar>
      <EndlessList
        list={apps}
        className={layout.cards}
        empty={
          isNarrowed ? (
            <Empty icon={SearchX} title={t.noMatches} />
          ) : (
            <Empty icon={LayoutGrid} title={t.noApps} detail={t.noAppsDetail} />
          )
        }
      >
        {(app) => <AppRow key={app.applicationId} app={app} />}
      </EndlessList>
    </section>
  );
}
