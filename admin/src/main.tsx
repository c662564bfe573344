import { createRoot } from 'react-dom/client';
import { App } from './App';

const RELOADED_AT = 'plaza.console.reloadedAt';
const RELOAD_PAUSE_MS = 30_000;

// A deploy removes the chunks that an open tab knows. The pause keeps an outage from causing a reload loop.
window.addEventListener('vite:preloadError', () => {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_PAUSE_MS) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  window.location.reload();
});

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
