import type { ReactElement } from 'react';
import { Admin, CustomRoutes, Resource, ResourceContextProvider } from 'react-admin';
import { Route } from 'react-router-dom';
import { SignInPage } from './account/SignInPage';
import { SECOND_FACTOR_PATH } from './account/second-factor/RequireEnrolment';
import { i18nProvider } from './i18n/provider';
import { AccessDenied, NotFound } from './layout/error-pages';
import { Layout } from './layout/Layout';
import { Notices } from './layout/Notices';
import { onDemand } from './layout/on-demand';
import { darkTheme, lightTheme } from './layout/theme';
import { RequireAccess } from './providers/access';
import { authProvider } from './providers/auth-provider';
import { dataProvider } from './providers/data-provider';
import { queryClient } from './providers/query-client';
import { resourceNames } from './providers/resource-table';
import { store } from './providers/store';
import { screens } from './resources/screens';
import { Loading } from './ui/states';

const PasswordPage = onDemand(() => import('./account/PasswordPage'), 'PasswordPage');
const SecondFactorPage = onDemand(
  () => import('./account/second-factor/SecondFactorPage'),
  'SecondFactorPage',
);
const Dashboard = onDemand(() => import('./dashboard/Dashboard'), 'Dashboard');
const ImportPage = onDemand(() => import('./resources/imports/ImportPage'), 'ImportPage');
const ShelvesPage = onDemand(() => import('./resources/shelves/ShelvesPage'), 'ShelvesPage');
const SiteTextPage = onDemand(() => import('./resources/site-text/SiteTextPage'), 'SiteTextPage');
const UpkeepPage = onDemand(() => import('./resources/upkeep/UpkeepPage'), 'UpkeepPage');

export function App(): ReactElement {
  return (
    <Admin
      authProvider={authProvider}
      dataProvider={dataProvider}
      i18nProvider={i18nProvider}
      queryClient={queryClient}
      store={store}
      lightTheme={lightTheme}
      darkTheme={darkTheme}
      layout={Layout}
      dashboard={Dashboard}
      loginPage={SignInPage}
      notification={Notices}
      loading={Loading}
      accessDenied={AccessDenied}
      catchAll={NotFound}
      requireAuth
      disableTelemetry
    >
      {resourceNames.map((name) => (
        <Resource key={name} name={name} {...screens[name]} />
      ))}
      <CustomRoutes>
        <Route
          path="/applications/import"
          element={
            <RequireAccess resource="applications" action="previewImport">
              <ImportPage />
            </RequireAccess>
          }
        />
        <Route
          path="/shelves"
          element={
            <ResourceContextProvider value="shelves">
              <RequireAccess action="list">
                <ShelvesPage />
              </RequireAccess>
            </ResourceContextProvider>
          }
        />
        <Route
          path="/upkeep"
          element={
            <ResourceContextProvider value="upkeep">
              <RequireAccess action="list">
                <UpkeepPage />
              </RequireAccess>
            </ResourceContextProvider>
          }
        />
        <Route
          path="/site-text"
          element={
            <ResourceContextProvider value="site-text">
              <SiteTextPage />
            </ResourceContextProvider>
          }
        />
        <Route path="/password" element={<PasswordPage />} />
        <Route path={SECOND_FACTOR_PATH} element={<SecondFactorPage />} />
      </CustomRoutes>
    </Admin>
  );
}
