import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from '../../platform/site';
import { readPendingIndexes, type SearchIndex } from './queries';
import { type Batch, readBatch, readProgress, writeBatch } from './reindex-queries';

// A large import, or a migration that changes what an index holds, only marks its rows.
// They follow here in short transactions, while the site answers.

const SERVER = { size: 250, batches: 8 };
const COMMAND_BATCH = 2000;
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

/** Replaced rows slow every search until they are merged away: after a whole rebuild, to half its speed. */
export async function compactIndexes({ database }: Site, indexes: readonly SearchIndex[]): Promise<void> {
  for (const { name } of indexes)
    for (
      let step = 0;
      await database.write((tx) => tx.dialect.compactSearchTable(tx, name, step === 0));
      step++
    )
      await sleep(PAUSE_MS);
}

/** Does a bounded share of the work, which for a small site is all of it. */
export async function continueReindexing(site: Site, indexes: readonly SearchIndex[]): Promise<void> {
  const db = site.database.reader;
  for (const index of await readPendingIndexes(db, indexes)) {
    let share: number | undefined = 0;
    for (let count = 0; count < SERVER.batches && share !== undefined && share < 1; count++)
      share = await reindexNext(site, index, SERVER.size);
    if (share) site.log.info(`the search index of ${index.table} is ${Math.floor(share * 100)}% rebuilt`);
    if (share === 1) await compactIndexes(site, [index]);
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

/** For a process with nothing else to do. It prepares each batch while the database writes the one before. */
export async function finishReindexing(
  { database }: Site,
  index: SearchIndex,
  onProgress: (share: number) => void,
): Promise<void> {
  const db = database.reader;
  let ahead: Batch | undefined;
  for (let done = await readProgress(db, index); done !== undefined; done = await readProgress(db, index)) {
    const batch = ahead?.after === done ? ahead : await readBatch(db, index, done, COMMAND_BATCH);
    const [share, next] = await Promise.all([
      database.write((tx) => writeBatch(tx, index, batch)),
      readBatch(db, index, batch.documents.at(-1)?.id ?? done, COMMAND_BATCH),
    ]);
    ahead = next;
    if (share) onProgress(share);
    await sleep(PAUSE_MS);
  }
}
