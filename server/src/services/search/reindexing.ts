import type { Site } from '../../platform/site';
import { readPendingIndexes, reindexNextBatch, type SearchIndex } from './queries';

// A migration that changes what an index holds only marks it. The rows follow here, while the site answers.

const BATCHES_PER_TURN = 10;

/** Does a bounded share of the work, which for a small site is all of it. */
export async function continueReindexing(
  { database, log }: Site,
  indexes: readonly SearchIndex[],
): Promise<void> {
  for (const index of await readPendingIndexes(database.reader, indexes)) {
    let share = 0;
    for (let count = 0; count < BATCHES_PER_TURN && share < 1; count++)
      share = await database.write((tx) => reindexNextBatch(tx, index));
    log.info(`the search index of ${index.table} is ${Math.floor(share * 100)}% rebuilt`);
  }
}
