import { type Language, namedLanguage, pickLanguage } from '@plaza/shared-api';
import { use, useSyncExternalStore } from 'react';
import { pagePreference } from '../lib/device-storage';
import { ServedLanguage } from '../lib/served';
import { createStore } from '../lib/store';

const chosen = pagePreference<Language | null>('language', null);

/** The language on screen. */
export const languageStore = createStore<Language>('zh-CN');

/** A link in the other language holds for the visit, and does not replace the reader's choice. */
export function startLanguage(served: Language | undefined): void {
  const named = namedLanguage(new URLSearchParams(location.search).get('lang'));
  languageStore.set(named ?? chosen.get() ?? served ?? pickLanguage(navigator.languages));
}

export function chooseLanguage(language: Language): void {
  chosen.set(language);
  languageStore.set(language);
}

export function useLanguage(): Language {
  const served = use(ServedLanguage);
  return useSyncExternalStore(languageStore.subscribe, languageStore.get, () => served);
}
