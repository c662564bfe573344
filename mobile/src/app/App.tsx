import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { useLanguage } from '../i18n/language';
import { queryClient } from '../lib/api';
import { ConfirmSheet } from '../ui/Sheet';
import { Toasts } from '../ui/Toasts';
import { AppRoutes } from './routes';
import { StartUp } from './StartUp';

export function App(): ReactElement {
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <StartUp>
          <AppRoutes />
        </StartUp>
        <ConfirmSheet />
        <Toasts />
      </BrowserRouter>
    </QueryClientProvider>
  );
}
