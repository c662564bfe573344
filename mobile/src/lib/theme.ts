import { pagePreference } from './device-storage';

export type Theme = 'system' | 'light' | 'dark';

export const themeStore = pagePreference<Theme>('theme', 'system');

export function applyTheme(): void {
  document.documentElement.dataset.theme = themeStore.get();
}

themeStore.subscribe(applyTheme);
