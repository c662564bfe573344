import type { Page } from '@plaza/shared-api';
import type { Database } from '../../../platform/database/database';
import { displayOf } from '../words';
import { dropWords } from './drop-words';
import { mendOneKnownWord, mendUnknownWords } from './mend-words';
import { createProber, type Prober, type Words, wordsOf } from './prober';
import type { Scope } from './queries';
import { splitPhrases } from './split-phrases';

/** Anything longer is a pasted sentence, whose start will do. */
const MAX_WORDS = 8;

export interface Search {
  keyword?: string | null;
  exact?: boolean;
}

async function findOtherWording(prober: Prober, typed: Words): Promise<Words | undefined> {
  const mended = await mendUnknownWords(prober, typed);
  if (await prober.finds(mended)) return mended;
  const slipped = await mendOneKnownWord(prober, mended);
  if (slipped) return slipped;
  const split = splitPhrases(mended).slice(0, MAX_WORDS);
  return dropWords(prober, split.length > mended.length ? await mendUnknownWords(prober, split) : split);
}

type Outcome = { isFound: boolean; searchedFor?: string };

async function tryKeyword({ slowReader }: Database, scope: Scope, keyword: string): Promise<Outcome> {
  const prober = await createProber(slowReader, scope, keyword);
  if (await prober.finds([keyword])) return { isFound: true };
  const typed = [...new Set(wordsOf(keyword))].slice(0, MAX_WORDS);
  const wording = typed.length > 0 && (await findOtherWording(prober, typed));
  return wording ? { isFound: true, searchedFor: displayOf(wording) } : { isFound: false };
}

/**
 * What to search for in place of a keyword that nothing in the scope has. Filters play no part, so one that
 * hides every true match gives an empty list, and a list and its counts always agree.
 */
export async function forgive(
  database: Database,
  scope: Scope,
  { keyword, exact }: Search,
): Promise<string | undefined> {
  return keyword && !exact ? (await tryKeyword(database, scope, keyword)).searchedFor : undefined;
}

/** Whether a visitor is shown anything for this keyword, forgiven or not. */
export async function findsAnything(
  database: Database,
  indexes: readonly Scope['index'][],
  keyword: string,
): Promise<boolean> {
  for (const index of indexes) if ((await tryKeyword(database, { index }, keyword)).isFound) return true;
  return false;
}

/** Reads a list, and only if that is empty, reads it again for what was probably meant. */
export async function listForgivingly<Input extends Search, Row>(
  database: Database,
  scope: Scope,
  input: Input,
  list: (input: Input) => Promise<Page<Row>>,
): Promise<Page<Row>> {
  const page = await list(input);
  const searchedFor = page.total === 0 && (await forgive(database, scope, input));
  return searchedFor ? { ...(await list({ ...input, keyword: searchedFor })), searchedFor } : page;
}
