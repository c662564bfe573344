import type { Language } from '@plaza/shared-api';
import { useLanguage } from './language';

/** Chinese, then English. The type makes a missing translation a compile error. */
type Pair = readonly [chinese: string, english: string];

type Dictionary = Readonly<Record<string, Pair | ((...values: never[]) => Pair)>>;

type Words<Source> = {
  [Key in keyof Source]: Source[Key] extends (...values: infer Values) => unknown
    ? (...values: Values) => string
    : string;
};

function translate(dictionary: Dictionary, language: Language): unknown {
  const side = language === 'en' ? 1 : 0;
  const entries = Object.entries(dictionary).map(([key, entry]) => [
    key,
    typeof entry === 'function' ? (...values: never[]) => entry(...values)[side] : entry[side],
  ]);
  return Object.fromEntries(entries);
}

/** Gives the hook that reads these words in the reader's language. Each dictionary loads with the screens that use it. */
export function defineWords<const Source extends Dictionary>(
  dictionary: Source,
): (() => Words<Source>) & { in(language: Language): Words<Source> } {
  const byLanguage = { 'zh-CN': translate(dictionary, 'zh-CN'), en: translate(dictionary, 'en') };
  const wordsIn = (language: Language): Words<Source> => byLanguage[language] as Words<Source>;
  return Object.assign(() => wordsIn(useLanguage()), { in: wordsIn });
}

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** A space sets a Latin name off from Chinese, and has no place around a Chinese one. */
export const closeHanGaps = (text: string): string =>
  text.replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1');
