import type { ReactElement } from 'react';
import { useAppEditorWords } from '../../i18n/app-editor';
import { useWords } from '../../i18n/dictionary';
import { useReleaseWords } from '../../i18n/releases';
import { useChoice } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { Loaded } from '../../ui/States';
import { Tabs } from '../../ui/Tabs';
import { useCategories } from '../apps/categories';
import { MyReleases } from '../releases/MyReleases';
import { AppForm } from './AppForm';
import type { MyApp } from './app-values';

const TABS = ['listing', 'releases'] as const;

function Listing({ app }: { app?: MyApp }): ReactElement {
  return (
    <Loaded query={useCategories()}>
      {(categories) => {
        // An app may be in a category that is hidden now, and stays there unless its owner moves it.
        const isHidden = app && !categories.some(({ categoryId }) => categoryId === app.categoryId);
        return <AppForm app={app} categories={isHidden ? [app.category, ...categories] : categories} />;
      }}
    </Loaded>
  );
}

function ExistingApp({ applicationId }: { applicationId: number }): ReactElement {
  const t = useWords(useReleaseWords, useAppEditorWords);
  const [tab, setTab] = useChoice('tab', TABS);
  return (
    <Loaded query={useCall('getMyApp', { applicationId })}>
      {(app) => (
        <>
          <Tabs tabs={TABS} words={t} value={tab} onChange={setTab} />
          {/* It stays mounted, so that an upload goes on behind the other tab. */}
          <div hidden={tab !== 'listing'}>
            <Listing app={app} />
          </div>
          {tab === 'releases' && <MyReleases applicationId={applicationId} />}
        </>
      )}
    </Loaded>
  );
}

/** Without an id, it lists a new app. */
export const AppEditor = ({ appId }: { appId?: number }): ReactElement =>
  appId ? <ExistingApp key={appId} applicationId={appId} /> : <Listing />;
