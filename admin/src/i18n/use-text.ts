import { type Language, pickLanguage } from '@plaza/shared-api';
import { useLocaleState, useTranslate } from 'react-admin';
import type { TextKey } from './dictionary';

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

/** react-admin's `translate`, narrowed to the keys that exist. */
export function useText(): Translate {
  return useTranslate();
}

export function useLanguage(): Language {
  const [locale] = useLocaleState();
  return pickLanguage([locale]);
}
