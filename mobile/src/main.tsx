import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './app/first-requests';
import './ui/base.css';
import { App } from './app/App';
import { applyTheme } from './lib/theme';

applyTheme();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Late, so that filling the offline cache does not compete with the first screen.
  setTimeout(() => navigator.serviceWorker.register('/sw.js').catch(() => {}), 3000);
}
