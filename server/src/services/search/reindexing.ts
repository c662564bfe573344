import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from '../../platform/site';
import { readPendingIndexes, type SearchIndex } from './queries';
import { readBatch, readProgress, writeBatch } from './reindex-queries';

// A large import, or a migration that changes what an index holds, only marks its rows.
// They follow here in short transactions, while the site answers.

/** Small for a server, whose visitors wait while a batch gets its tokens. */
const SERVER = { size: 100, batches: 20 };
const COMMAND = { size: 1000 };
/** Long enough for another process to take SQLite's write lock. */
const PAUSE_MS = 15;

/** Returns the share that is done. Undefined where another process is at work on it. */
async function reindexNext(
  { database }: Site,
  index: SearchIndex,
  size: number,
): Promise<number | undefined> {
  const done = await readProgress(database.reader, index);
  if (done === undefined) return 1;
  const batch = await readBatch(database.reader, index, done, size);
  return database.write((tx) => writeBatch(tx, index, batch));
}

/** Does a bounded share of the work, which for a small site is all of it. */
export async function continueReindexing(site: Site, indexes: readonly SearchIndex[]): Promise<void> {
  const db = site.database.reader;
  for (const index of await readPendingIndexes(db, indexes)) {
    let share: number | undefined = 0;
    for (let count = 0; count < SERVER.batches && share !== undefined && share < 1; count++)
      share = await reindexNext(site, index, SERVER.size);
    if (share) site.log.info(`the search index of ${index.table} is ${Math.floor(share * 100)}% rebuilt`);
  }
}

let lastSeen = '';

/** The same, unless another process has made progress since the last call. */
export async function resumeReindexing(site: Site, indexes: readonly SearchIndex[]): Promise<void> {
  const db = site.database.reader;
  const readState = async (): Promise<string> =>
    (
      await Promise.all((await readPendingIndexes(db, indexes)).map((index) => readProgress(db, index)))
    ).join();
  const state = await readState();
  if (state && state === lastSeen) await continueReindexing(site, indexes);
  lastSeen = state && (await readState());
}

export async function finishReindexing(
  site: Site,
  index: SearchIndex,
  onProgress: (share: number) => void,
): Promise<void> {
  for (let share: number | undefined; share !== 1; await sleep(PAUSE_MS)) {
    share = await reindexNext(site, index, COMMAND.size);
    if (share) onProgress(share);
  }
}
