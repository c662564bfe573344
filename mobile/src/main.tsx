import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './app/App';
import { prefetchHome } from './features/home/HomePage';
import { prefetchProfile } from './lib/session';
import { applyTheme } from './lib/theme';

applyTheme();
// Before the first render and side by side, which saves two round trips.
prefetchProfile();
if (/^\/(home\/?)?$/i.test(location.pathname) && !location.search) prefetchHome();

// The first number that is formatted loads the browser's locale data, which is best done while waiting for replies.
setTimeout(() => (0).toLocaleString('en'));

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Late, so that filling the offline cache does not compete with the first screen.
  setTimeout(() => navigator.serviceWorker.register('/sw.js').catch(() => {}), 3000);
}
