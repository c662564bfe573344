import { type Language, pickLanguage } from '@plaza/shared-api';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import englishPack from 'ra-language-english';
import type { I18nProvider } from 'react-admin';
import { chinesePack } from './chinese-pack';
import { dictionaryOf } from './dictionary';

export const i18nProvider: I18nProvider = polyglotI18nProvider(
  (locale) =>
    locale === 'en'
      ? { ...englishPack, ...dictionaryOf('en') }
      : { ...chinesePack, ...dictionaryOf('zh-CN') },
  pickLanguage(navigator.languages),
);

export function currentLanguage(): Language {
  return pickLanguage([i18nProvider.getLocale()]);
}
