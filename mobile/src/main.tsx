import './ui/base.css';
import { start } from './app/start';
import { applyTheme } from './lib/theme';

applyTheme();
void start(document.getElementById('root') as HTMLElement);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Late, so that filling the offline cache does not compete with the first screen.
  setTimeout(() => navigator.serviceWorker.register('/sw.js').catch(() => {}), 3000);
}
