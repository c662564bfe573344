import { stem } from 'porter2';
import { fold, type Run, runsOf } from './fold';

const MIN_STEMMED_LENGTH = 4;
/** `Torrent` in `KTorrent`, and `Cash` in `GnuCash`. */
const INNER_WORD = /\p{Lu}(?:(?<=[\p{Ll}\d].)\p{Lu}*(?!\p{Ll})|(?<=[\p{L}\d].)\p{Ll}+)/gu;
/** `e-book`, `a.d`, `zo'la`. */
const PUNCTUATED_WORD = /(?<![a-z\d])[a-z\d]+(?:[-.'’_][a-z\d]+)+/g;

/** `fold`, and `C++` and `C#` become words that no punctuation rule takes apart. */
export const foldForSearch = (text: string): string =>
  fold(text).replace(/(?<![a-z\d])([a-z])(\+\+|[#♯])/g, (_, letter: string, sign: string) =>
    sign === '++' ? `${letter}plusplus ` : `${letter}sharp `,
  );

/** Folded words, as a person would write them. */
export const displayOf = (words: readonly string[]): string =>
  words.map((word) => word.replace(/^([a-z])plusplus$/, '$1++').replace(/^([a-z])sharp$/, '$1#')).join(' ');

export const joinRuns = (runs: readonly Run[]): string => runs.map(({ text }) => text).join('');

/** What an English word has in common with its plural and its other forms. */
export const stemOf = (word: string): string =>
  word.length >= MIN_STEMMED_LENGTH && /^[a-z]+$/.test(word) ? stem(word) : word;

export const splitCamelCase = (text: string): string => text.replace(INNER_WORD, ' $&');

/** A text's words and phrases. Then the inner words of `CamelCase`, and punctuated words without their punctuation. */
export function searchableRuns(text: string): Run[] {
  const folded = foldForSearch(text);
  const inner = fold(text.match(INNER_WORD)?.join(' ') ?? '');
  const unpunctuated =
    folded
      .match(PUNCTUATED_WORD)
      ?.join(' ')
      .replace(/[^a-z\d ]/g, '') ?? '';
  return runsOf(folded).concat(runsOf(`${inner} ${unpunctuated}`));
}

/** Every ending of a phrase, so that a prefix search can start at any of its parts. */
export const endingsOf = (parts: readonly string[]): string[] =>
  parts.map((_, start) => parts.slice(start).join(''));

export function pairsOf(phrase: string): string[] {
  const characters = [...phrase];
  return characters.slice(1).map((character, index) => characters[index] + character);
}
