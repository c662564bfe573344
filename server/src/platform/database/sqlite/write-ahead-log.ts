import { type FileHandle, open } from 'node:fs/promises';
import { type Kysely, sql } from 'kysely';
import type { Tables } from '../tables';

/** A brief write adds about ten pages to the log. */
const WRITES_PER_CHECKPOINT = 200;

/** Does the waiting for the disk that the connection on the event loop leaves undone. */
export interface WriteAheadLog {
  /** Resolves once the writes that were just committed would outlast a power cut. */
  sync(writeCount: number): Promise<void>;
  close(): Promise<void>;
}

export function openWriteAheadLog(file: string, offLoop: Kysely<Tables>): WriteAheadLog {
  let log: FileHandle | undefined;
  let checkpoint: Promise<void> | undefined;
  let writesSinceCheckpoint = 0;

  async function runCheckpoint(): Promise<void> {
    writesSinceCheckpoint = 0;
    // If it fails, the log keeps the pages, and a later commit moves them.
    await sql`pragma wal_checkpoint(passive)`.execute(offLoop).catch(() => {});
    checkpoint = undefined;
  }

  return {
    async sync(writeCount) {
      // SQLite holds no lock on this file, so a second handle does no harm.
      log ??= await open(`${file}-wal`, 'r+');
      await log.datasync();
      writesSinceCheckpoint += writeCount;
      if (writesSinceCheckpoint >= WRITES_PER_CHECKPOINT) checkpoint ??= runCheckpoint();
    },
    async close() {
      await checkpoint;
      await log?.close();
    },
  };
}
