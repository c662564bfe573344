import { type ReactElement, type ReactNode, StrictMode, startTransition, useEffect, useState } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { startLanguage } from '../i18n/language';
import { queryClient } from '../lib/api';
import { profileOptions } from '../lib/profile-query';
import { IsServed, SERVED_ID, type Served, ServedLanguage } from '../lib/served';
import { App } from './App';
import { holdEarlyTaps } from './early-tap';
import { matchOf, preloadPage } from './routes';

function keepData({ queries }: Served): void {
  // Back may bring a page out of the browser's cache, however old it is.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const updatedAt = arrival?.type === 'back_forward' ? 0 : Date.now();
  for (const [key, data] of queries) queryClient.setQueryData(key, data, { updatedAt });
}

function TakeOver({ children }: { children: ReactNode }): ReactElement {
  const [isServed, setIsServed] = useState(true);
  // At once, the second drawing would hold a slow phone up for a third of a second.
  useEffect(() => startTransition(() => setIsServed(false)), []);
  return <IsServed value={isServed}>{children}</IsServed>;
}

/** Takes over the page that the server drew, or else draws it. */
export async function start(root: HTMLElement): Promise<void> {
  const served = JSON.parse(document.getElementById(SERVED_ID)?.textContent ?? 'null') as Served | null;
  startLanguage(served?.language);
  const profile = queryClient.prefetchQuery(profileOptions);
  if (served && served.shows !== 'placeholder') {
    holdEarlyTaps();
    history.replaceState(history.state, '', served.pathname + location.search + location.hash);
    // The server's page stays in view meanwhile, and its links work.
    await Promise.all([profile, preloadPage(matchOf(served.pathname))]);
  }
  if (served) keepData(served);
  const app = (
    <StrictMode>
      <ServedLanguage value={served?.language ?? 'zh-CN'}>
        <App />
      </ServedLanguage>
    </StrictMode>
  );
  // As a transition, React works in slices, and the page can be scrolled meanwhile.
  if (served?.shows === 'page') startTransition(() => void hydrateRoot(root, <TakeOver>{app}</TakeOver>));
  else createRoot(root).render(app);
}
