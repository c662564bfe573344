import { createRequire } from 'node:module';
import type { SearchTerm } from '../../platform/database/dialect';
import { sha256 } from '../../platform/secrets';
import { fold, plain, type Run, runsOf, simplify } from './fold';

// Stored indexes hold these tokens, so a change to their form needs a migration that marks them for `reindexing.ts`.

/** A token's first letter says where it was found. */
const ANYWHERE = 'a';
const IN_TITLE = 't';
/** The whole title, as written. */
const WHOLE_TITLE = 'w';
/** The whole title, without punctuation, or in pinyin or initials. */
const SPELLING = 's';
const FACT = 'f';

const MAX_WORD_LENGTH = 40;

/** Only writing a Chinese title needs the dictionary, which takes a tenth of the idle server's memory. */
const loadPinyin = (): typeof import('pinyin-pro') => createRequire(import.meta.url)('pinyin-pro');
let pinyinLibrary: ReturnType<typeof loadPinyin> | undefined;

const encodeCharacter = (character: string): string =>
  `0${(character.codePointAt(0) ?? 0).toString(36).padStart(4, '0')}`;

/** Anything but a-z and 1-9 becomes 0 and four base-36 digits, so that a prefix stays a prefix. */
const encode = (word: string): string =>
  /^[a-z1-9]{1,40}$/.test(word)
    ? word
    : word.slice(0, MAX_WORD_LENGTH).replace(/[^a-z1-9]/gu, encodeCharacter);

const digest = (text: string): string => sha256(text).slice(0, 16);
const wholeTitleToken = (folded: string): string => WHOLE_TITLE + digest(folded.trim().replace(/\s+/g, ' '));
const joined = (runs: readonly Run[]): string => runs.map(({ text }) => text).join('');

function pairsOf(characters: readonly string[]): string[] {
  return characters.slice(1).map((character, index) => characters[index] + character);
}

/** Bounded by the number of characters in the unspaced scripts. */
const encodedCharacters = new Map<string, string>();

/** Encoded, each after a space and `place`. An import spends much of its time here, so it builds one text and no lists. */
function wordsOf(runs: readonly Run[], place: string): string {
  let words = '';
  for (const { text, isUnspaced } of runs) {
    if (!isUnspaced) {
      words += ` ${place}${encode(text)}`;
      continue;
    }
    let previous = '';
    for (const character of text) {
      const encoded = encodedCharacters.get(character) ?? encodeCharacter(character);
      if (!encodedCharacters.has(character)) encodedCharacters.set(character, encoded);
      words += previous ? ` ${place}${encoded} ${place}${previous}${encoded}` : ` ${place}${encoded}`;
      previous = encoded;
    }
  }
  return words;
}

/** Every ending of a phrase, so that a prefix search can start at any syllable. */
function endingsOf(parts: readonly string[]): string[] {
  return parts.map((_, start) => parts.slice(start).join(''));
}

function romanize(title: string): { words: string[]; spellings: string[] } {
  const words: string[] = [];
  let full = '';
  let initials = '';
  for (const { text } of runsOf(plain(title))) {
    if (!/\p{Script=Han}/u.test(text)) {
      full += text;
      initials += text;
      continue;
    }
    pinyinLibrary ??= loadPinyin();
    // Simplified by phrase here, because a character's reading depends on its neighbours.
    const syllables = pinyinLibrary.pinyin(simplify(text), { toneType: 'none', type: 'array', v: true });
    const letters = syllables.map((syllable) => syllable.charAt(0));
    const withoutUmlauts = syllables.map((syllable) => syllable.replace('v', 'u'));
    words.push(...endingsOf(syllables), ...endingsOf(letters), ...endingsOf(withoutUmlauts));
    full += syllables.join('');
    initials += letters.join('');
  }
  return { words, spellings: [full, initials] };
}

/** For an exact value that lists filter by. No keyword makes one. */
export const factToken = (fact: string): string => FACT + digest(fact);

/** Parted by spaces; both engines drop repeats. A document has several titles where it has translations. */
export function documentTokens(
  titles: readonly string[],
  body: readonly (string | null | undefined)[],
): string {
  let tokens = '';
  for (const title of titles) {
    const folded = fold(title);
    const runs = runsOf(folded);
    const romanized = romanize(title);
    const spellings = new Set([joined(runs), ...romanized.spellings].filter(Boolean));
    tokens += ` ${wholeTitleToken(folded)}${wordsOf(runs, IN_TITLE)}${wordsOf(runs, ANYWHERE)}`;
    for (const spelling of spellings) tokens += ` ${SPELLING}${digest(spelling)}`;
    for (const word of new Set([...romanized.words, ...spellings].map(encode)))
      tokens += ` ${IN_TITLE}${word} ${ANYWHERE}${word}`;
  }
  return (tokens + wordsOf(runsOf(fold(body.join('\n'))), ANYWHERE)).slice(1);
}

/** The tokens of a text's whole words, in order and with repeats. Chinese counts by pairs of characters. */
export function wordTokens(text: string): string[] {
  return runsOf(fold(text))
    .flatMap(({ text: run, isUnspaced }) => (isUnspaced ? pairsOf([...run]) : [run]))
    .map((word) => ANYWHERE + encode(word));
}

/** A row is a hit if it has all the terms of `anywhere`. The others rank it. */
export type SearchQuery = Record<'anywhere' | 'inTitle' | 'spelling' | 'wholeTitle', SearchTerm[]>;

/** Each term is a pass over the index, so a repeat, or the start of another word, is left out. */
function withoutImplied(terms: readonly SearchTerm[]): SearchTerm[] {
  const distinct = [...new Map(terms.map((term) => [term.token, term])).values()];
  return distinct.filter(
    (term) =>
      !(term.isPrefix && distinct.some((other) => other !== term && other.token.startsWith(term.token))),
  );
}

export function parseQuery(keyword: string): SearchQuery {
  const folded = fold(keyword);
  const runs = runsOf(folded);
  const wholeTitle = [{ token: wholeTitleToken(folded), isPrefix: false }];
  if (runs.length === 0)
    return { anywhere: wholeTitle, inTitle: wholeTitle, spelling: wholeTitle, wholeTitle };

  const terms = withoutImplied(
    runs.flatMap(({ text, isUnspaced }) => {
      const pairs = isUnspaced ? pairsOf([...text]) : [];
      return (pairs.length > 0 ? pairs : [text]).map((word) => ({
        token: encode(word),
        isPrefix: !isUnspaced,
      }));
    }),
  );
  const termsIn = (place: string): SearchTerm[] =>
    terms.map((term) => ({ ...term, token: place + term.token }));
  const spelling = [{ token: SPELLING + digest(joined(runs)), isPrefix: false }];
  return { anywhere: termsIn(ANYWHERE), inTitle: termsIn(IN_TITLE), spelling, wholeTitle };
}
