import { domainToUnicode } from 'node:url';
import { fold, plain, type Run, runsOf } from './fold';
import { hasHan, readingsOf } from './readings';
import {
  ANYWHERE,
  encode,
  encodeCharacter,
  hostToken,
  IN_GIST,
  IN_TITLE,
  PINYIN_END,
  type Place,
  spellingToken,
  wholeTitleToken,
} from './token-forms';
import { endingsOf, foldForSearch, joinRuns, pairsOf, searchableRuns, splitCamelCase, stemOf } from './words';

/** What the index holds of a text. */
export interface Entry {
  /** Each after a space. Both engines drop repeats. */
  tokens: string;
  /** What a slip may be corrected to. */
  words: string[];
}

/** Ends a word that is only the start of one. */
export const UNFINISHED = '…';
export const MIN_START_LENGTH = 5;
/** A name is short. The words of a longer title are not typed joined. */
const MAX_JOINED_PARTS = 5;

/** Bounded by the number of characters in the unspaced scripts. */
const encodedCharacters = new Map<string, string>();

/** An import spends much of its time here, so it builds one text and no lists. */
function tokensOf(runs: readonly Run[], place: Place): string {
  let tokens = '';
  for (const { text, isUnspaced } of runs) {
    if (!isUnspaced) {
      const stem = stemOf(text);
      tokens +=
        stem === text ? ` ${place}${encode(text)}` : ` ${place}${encode(text)} ${place}${encode(stem)}`;
      continue;
    }
    let previous = '';
    for (const character of text) {
      const encoded = encodedCharacters.get(character) ?? encodeCharacter(character);
      if (!encodedCharacters.has(character)) encodedCharacters.set(character, encoded);
      tokens += previous ? ` ${place}${encoded} ${place}${previous}${encoded}` : ` ${place}${encoded}`;
      previous = encoded;
    }
  }
  return tokens;
}

const spacedWords = (runs: readonly Run[]): string[] =>
  runs.filter(({ isUnspaced }) => !isUnspaced).map(({ text }) => text);

const initialsOf = (syllables: readonly string[]): string[] =>
  syllables.map((syllable) => syllable.charAt(0));

/** `parts` can be typed from any syllable on. The first of `wholes` is the likeliest. */
function romanize(title: string): { parts: string[]; wholes: string[] } {
  if (!hasHan(title)) return { parts: [], wholes: [] };
  const runs = runsOf(plain(title)).map(({ text }) => {
    const readings = hasHan(text) ? readingsOf(text) : [];
    return { text, forms: readings.flatMap((syllables) => [syllables, initialsOf(syllables)]) };
  });
  const formCount = Math.max(...runs.map(({ forms }) => forms.length));
  return {
    parts: runs.flatMap(({ forms }) => forms.flatMap(endingsOf)),
    wholes: Array.from({ length: formCount }, (_, index) =>
      runs.map(({ text, forms }) => (forms[index] ?? forms[index % 2])?.join('') ?? text).join(''),
    ),
  };
}

function startsOf(word: string): string[] {
  const count = Math.max(0, word.length - MIN_START_LENGTH);
  return Array.from({ length: count }, (_, extra) => word.slice(0, MIN_START_LENGTH + extra) + UNFINISHED);
}

export function titleEntry(title: string): Entry {
  const folded = foldForSearch(title);
  const written = runsOf(folded);
  const parts = runsOf(foldForSearch(splitCamelCase(title))).map(({ text }) => text);
  const joined = [joinRuns(written), ...endingsOf(parts.slice(-MAX_JOINED_PARTS)).slice(0, -1)];
  const runs = searchableRuns(title.replaceAll('&', ' and '));
  for (const text of new Set(joined)) if (text) runs.push({ text, isUnspaced: false });
  const pinyin = romanize(title);

  let tokens = ` ${wholeTitleToken(folded)}${tokensOf(runs, IN_TITLE)}${tokensOf(runs, IN_GIST)}${tokensOf(runs, ANYWHERE)}`;
  const byStems = written.map(({ text }) => stemOf(text)).join('');
  for (const spelling of new Set([joinRuns(written), byStems, stemOf(joinRuns(written)), ...pinyin.wholes]))
    if (spelling) tokens += ` ${spellingToken(spelling)}`;
  for (const word of new Set([...pinyin.parts, ...pinyin.wholes].map(encode)))
    tokens += ` ${IN_TITLE}${word}${PINYIN_END} ${ANYWHERE}${word}${PINYIN_END}`;
  const words = [
    ...spacedWords(runs),
    ...pinyin.wholes.slice(0, 1),
    ...spacedWords(written).flatMap(startsOf),
  ];
  return { tokens, words: words.filter((word) => !hasHan(word)) };
}

type Texts = readonly (string | null | undefined)[];

/** A match in these ranks above one in the body. */
export function gistEntry(texts: Texts): Entry {
  const runs = searchableRuns(texts.join('\n'));
  return { tokens: tokensOf(runs, IN_GIST) + tokensOf(runs, ANYWHERE), words: spacedWords(runs) };
}

export function bodyEntry(texts: Texts): Entry {
  const runs = searchableRuns(texts.join('\n'));
  return { tokens: tokensOf(runs, ANYWHERE), words: spacedWords(runs) };
}

/** `docs.krita.org` is found by `docs`, `krita`, `krita.org` and itself. */
export function hostEntry(link: string | null | undefined): Entry {
  const host = domainToUnicode(URL.parse(link ?? '')?.hostname ?? '').replace(/^www\./, '');
  const labels = host.split('.').map((label) => joinRuns(runsOf(fold(label))));
  const names = [...labels.slice(0, -1), ...endingsOf(labels).slice(0, -1)];
  return { tokens: names.map((name) => ` ${hostToken(name)}`).join(''), words: [] };
}

export const joinEntries = (entries: readonly Entry[]): Entry => ({
  tokens: entries.map(({ tokens }) => tokens).join(''),
  words: ([] as string[]).concat(...entries.map(({ words }) => words)),
});

/** The tokens of a text's whole words, in order and with repeats. Chinese counts by pairs of characters. */
export function wordTokens(text: string): string[] {
  return runsOf(foldForSearch(text))
    .flatMap(({ text: run, isUnspaced }) => (isUnspaced ? pairsOf(run) : [run]))
    .map((word) => ANYWHERE + encode(word));
}
