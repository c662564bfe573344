import { preference } from './device-storage';

export type Theme = 'system' | 'light' | 'dark';

export const themeStore = preference<Theme>('theme', 'system');

export function applyTheme(): void {
  document.documentElement.dataset.theme = themeStore.get();
}

themeStore.subscribe(applyTheme);
