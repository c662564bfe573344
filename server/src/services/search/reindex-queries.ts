import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Reader, Writer } from '../../platform/database/database';
import { deleteFact, putFact, readFact } from '../../platform/database/facts';
import { readHighestId } from '../../platform/database/paging';
import { entryOf, indexDocuments, progressKey, type SearchIndex } from './queries';
import type { Entry } from './tokens';

type Document = { id: number; version: number; entry?: Entry };

/** Rows that are ready to be indexed. */
export interface Batch {
  /** The last id that was done before it. */
  after: number;
  documents: Document[];
}

const ROWS_PER_TURN = 20;

/** Marks every row from this id on. */
export async function markForReindexing(tx: Writer, index: SearchIndex, firstId: number): Promise<void> {
  const done = Math.min(firstId - 1, (await readProgress(tx, index)) ?? Number.POSITIVE_INFINITY);
  await putFact(tx, progressKey(index), String(done));
}

/** The last id that is done. Undefined once all are. */
export async function readProgress(db: Reader, index: SearchIndex): Promise<number | undefined> {
  const done = await readFact(db, progressKey(index));
  return done === undefined ? undefined : Number(done);
}

/** While any index is being rebuilt, the share of all their rows that is done. */
export async function readRebuiltShare(db: Reader, indexes: readonly SearchIndex[]): Promise<number | null> {
  let [done, all] = [0, 0];
  for (const index of indexes) {
    const highestId = await readHighestId(db, index.table);
    done += Math.min(highestId, (await readProgress(db, index)) ?? highestId);
    all += highestId;
  }
  return done < all ? done / all : null;
}

/** Works the tokens out, which takes most of the time, before any lock is taken. */
export async function readBatch(db: Reader, index: SearchIndex, after: number, size: number): Promise<Batch> {
  const rows = await db
    .selectFrom(index.table)
    .selectAll()
    .where('id', '>', after)
    .orderBy('id')
    .limit(size)
    .execute();
  const documents: Document[] = [];
  for (const row of rows) {
    documents.push(Object.assign(row, { entry: entryOf(index, row as never) }));
    if (documents.length % ROWS_PER_TURN === 0) await yieldTurn();
  }
  return { after, documents };
}

/** Returns the share that is done, which is 1 at the end. Undefined if another process has moved on meanwhile. */
export async function writeBatch(
  tx: Writer,
  index: SearchIndex,
  { after, documents }: Batch,
): Promise<number | undefined> {
  if ((await readProgress(tx, index)) !== after) return undefined;
  const highestId = await readHighestId(tx, index.table);
  const lastId = documents.at(-1)?.id ?? highestId;
  const inRange = tx.selectFrom(index.table).where('id', '>', after).where('id', '<=', lastId);
  const read = new Map(documents.map((document) => [document.id, document]));
  const current = await inRange.select(['id', 'version']).execute();
  const isFresh = current.every(({ id, version }) => read.get(id)?.version === version);
  await indexDocuments(
    tx,
    index,
    (isFresh ? current.map(({ id }) => read.get(id)) : await inRange.selectAll().execute()) as never[],
  );
  if (lastId < highestId) await putFact(tx, progressKey(index), String(lastId));
  else await deleteFact(tx, progressKey(index));
  return lastId < highestId ? lastId / highestId : 1;
}
