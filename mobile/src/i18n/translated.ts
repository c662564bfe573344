import { type Translated, translated } from '@plaza/shared-api';
import { useLanguage } from './language';

type Translate = <Name extends string, Holder extends Translated<Name>>(
  holder: Holder,
  name: Name,
) => string | Holder[Name];

/** Reads a text that its author may have given in both languages. */
export function useTranslated(): Translate {
  const language = useLanguage();
  return (holder, name) => translated(holder, name, language);
}
