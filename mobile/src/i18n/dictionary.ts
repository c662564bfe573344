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

/** A hook that reads the words in the reader's language. */
type WordsHook<Given> = (() => Given) & { in(language: Language): Given };

function hookFor<Given>(make: (language: Language) => unknown): WordsHook<Given> {
  const byLanguage: Partial<Record<Language, unknown>> = {};
  function wordsIn(language: Language): Given {
    byLanguage[language] ??= make(language);
    return byLanguage[language] as Given;
  }
  return Object.assign(() => wordsIn(useLanguage()), { in: wordsIn });
}

/** Each dictionary loads with the screens that use it. */
export const defineWords = <const Source extends Dictionary>(dictionary: Source): WordsHook<Words<Source>> =>
  hookFor((language) => translate(dictionary, language));

type Hook = WordsHook<object>;
type Joined<Hooks> = Hooks extends [...infer Earlier, WordsHook<infer Last>]
  ? Omit<Joined<Earlier>, keyof Last> & Last
  : unknown;

const joined = new Map<Hook, Map<Hook, Hook>>();

function join(earlier: Hook, later: Hook): Hook {
  const known = joined.get(earlier) ?? new Map<Hook, Hook>();
  const hook =
    known.get(later) ?? hookFor((language) => ({ ...earlier.in(language), ...later.in(language) }));
  joined.set(earlier, known.set(later, hook));
  return hook;
}

/** Several dictionaries as one, in which the later wins. They are joined once, and not for each component. */
export function useWords<Hooks extends [Hook, ...Hook[]]>(...hooks: Hooks): Joined<Hooks> {
  return hooks.reduce(join).in(useLanguage()) as Joined<Hooks>;
}

/** A phone takes long over its first use of `Intl`, so small numbers go without. */
export const grouped = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en'));

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** A space sets a Latin name off from Chinese, and has no place around a Chinese one. */
export const closeHanGaps = (text: string): string =>
  text.replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1');
