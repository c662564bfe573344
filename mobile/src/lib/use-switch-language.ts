import type { Language } from '@plaza/shared-api';
import { chooseLanguage } from '../i18n/language';
import { refreshAll } from './api';
import { useParam } from './navigation';

export function useSwitchLanguage(): (language: Language) => void {
  const [named, setNamed] = useParam('lang');
  return (language) => {
    chooseLanguage(language);
    // It would win again at the next reload.
    if (named) setNamed('');
    // System messages come in the reader's language.
    void refreshAll();
  };
}
