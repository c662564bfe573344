import type { Reader } from '../../../platform/database/database';
import type { Match } from '../../../platform/database/dialect';
import { runsOf } from '../fold';
import { readKnownWords } from '../known-word-queries';
import { parseQuery, type SearchQuery } from '../query';
import { readSynonymsIn } from '../synonyms/queries';
import { reword } from '../synonyms/terms';
import { foldForSearch } from '../words';
import { countHits, readTitles, type Scope } from './queries';

/** Folded words, or phrases of Chinese. */
export type Words = readonly string[];
export type Closeness = Exclude<keyof SearchQuery, 'wholeTitle'>;

/** Tries other wordings of one keyword against an index. */
export interface Prober {
  /** How many rows each wording finds, up to a limit. */
  count(wordings: readonly Words[], closeness?: Closeness, limit?: number): Promise<number[]>;
  finds(words: Words): Promise<boolean>;
  /** Takes each closeness in turn. At the first that any wording has hits for, gives the one with the most. */
  best(wordings: readonly Words[], closenesses: readonly Closeness[]): Promise<Words | undefined>;
  /** The words of the titles that match, and each title joined. */
  readTitleWords(match: Match): Promise<string[]>;
  readKnownWords(words: Words): Promise<Set<string>>;
}

/** Past this many hits, a word is simply common. */
const MAX_COUNTED = 200;

const keyOf = (closeness: Closeness, limit: number, text = ''): string => `${closeness} ${limit} ${text}`;

export const wordsOf = (text: string): string[] => runsOf(foldForSearch(text)).map((run) => run.text);

export async function createProber(db: Reader, scope: Scope, keyword: string): Promise<Prober> {
  const synonyms = await readSynonymsIn(db, keyword);
  const counted = new Map<string, number>();

  const count: Prober['count'] = async (wordings, closeness = 'anywhere', limit = MAX_COUNTED) => {
    const texts = wordings.map((words) => words.join(' '));
    const fresh = [...new Set(texts)].filter((text) => !counted.has(keyOf(closeness, limit, text)));
    const matches = fresh.map((text) => parseQuery(text, reword(text, synonyms))[closeness]);
    for (const [index, hits] of (await countHits(db, scope, matches, limit)).entries()) {
      counted.set(keyOf(closeness, limit, fresh[index]), hits);
      // What is in a title is there at all.
      if (hits > 0 && closeness === 'inTitle') counted.set(keyOf('anywhere', 1, fresh[index]), 1);
    }
    return texts.map((text) => counted.get(keyOf(closeness, limit, text)) ?? 0);
  };

  return {
    count,
    finds: async (words) => words.length > 0 && Boolean((await count([words], 'anywhere', 1))[0]),
    async best(wordings, closenesses) {
      for (const closeness of closenesses) {
        const counts = await count(wordings, closeness, wordings.length > 1 ? MAX_COUNTED : 1);
        if (counts.some(Boolean)) return wordings[counts.indexOf(Math.max(...counts))];
      }
      return undefined;
    },
    async readTitleWords(match) {
      const titles = (await readTitles(db, scope, match)).map(wordsOf);
      return [...new Set([...titles.flat(), ...titles.map((words) => words.join(''))])];
    },
    readKnownWords: (words) => readKnownWords(db, words),
  };
}
