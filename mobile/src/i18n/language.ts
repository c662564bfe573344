import { type Language, pickLanguage } from '@plaza/shared-api';
import { preference } from '../lib/device-storage';
import { useStore } from '../lib/store';

export const languageStore = preference<Language>('language', pickLanguage(navigator.languages));

export const useLanguage = (): Language => useStore(languageStore);
