import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { useLanguage } from '../i18n/language';
import { queryClient } from '../lib/api';
import { questionStore } from '../lib/confirm';
import { loadChunk } from '../lib/load-chunk';
import { useStore } from '../lib/store';
import { Toasts } from '../ui/Toasts';
import { AppRoutes } from './routes';
import { StartUp } from './StartUp';

const ConfirmSheet = lazy(async () => ({
  default: (await loadChunk(() => import('../ui/ConfirmSheet'))).ConfirmSheet,
}));

/** All that the server and the browser draw alike. Each gives it a router and a query client of its own. */
export function Screen(): ReactElement {
  const language = useLanguage();
  useEffect(() => {
    const root = document.documentElement;
    // Even the same value makes the browser work out every style again.
    if (root.lang !== language) root.lang = language;
  }, [language]);
  return (
    <>
      <StartUp>
        <AppRoutes />
      </StartUp>
      {useStore(questionStore) && (
        <Suspense>
          <ConfirmSheet />
        </Suspense>
      )}
      <Toasts />
    </>
  );
}

export function App(): ReactElement {
  return (
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <Screen />
      </BrowserRouter>
    </QueryClientProvider>
  );
}
