import type { Reader } from '../../platform/database/database';
import { parseQuery, type SearchQuery } from './query';
import { readSynonymsIn } from './synonyms/queries';
import { reword } from './synonyms/terms';

/** What a keyword asks of an index, with the synonyms that ops gave its words. */
export async function readQuery(
  db: Reader,
  keyword: string | null | undefined,
): Promise<SearchQuery | undefined> {
  return keyword ? parseQuery(keyword, reword(keyword, await readSynonymsIn(db, keyword))) : undefined;
}
