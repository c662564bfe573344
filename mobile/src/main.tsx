import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './app/App';
import { prefetchHome } from './features/home/HomePage';
import { applyTheme } from './lib/theme';

applyTheme();
// Beside the profile and not after it, which saves a round trip before the first paint.
if (/^\/(home\/?)?$/i.test(location.pathname) && !location.search) prefetchHome();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Late, so that filling the offline cache does not compete with the first screen.
  setTimeout(() => navigator.serviceWorker.register('/sw.js').catch(() => {}), 3000);
}
