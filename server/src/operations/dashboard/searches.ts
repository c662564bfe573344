import type { ParsedInput, Result } from '@plaza/shared-api';
import type { Reader } from '../../platform/database/database';
import { mapPage } from '../../platform/database/paging';
import { readSynonymsByKey } from '../../services/search/synonyms/queries';
import { termKeyOf } from '../../services/search/synonyms/terms';
import { listSearchTotals } from './queries';

export async function listSearches(
  db: Reader,
  input: ParsedInput<'listSearches'>,
): Promise<Result<'listSearches'>> {
  const page = await listSearchTotals(db, input);
  const synonyms = await readSynonymsByKey(
    db,
    page.data.map(({ keyword }) => termKeyOf(keyword)),
  );
  const ids = new Map(synonyms.map(({ termKey, id }) => [termKey, id]));
  return mapPage(page, (search) => ({ ...search, synonymId: ids.get(termKeyOf(search.keyword)) ?? null }));
}
