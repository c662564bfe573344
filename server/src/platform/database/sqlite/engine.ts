import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Kysely, sql } from 'kysely';
import type { SiteEvent } from '../../events';
import { sqliteDialect } from '../dialect';
import type { Engine } from '../engine';
import { storeFaultOf } from '../faults';
import type { Tables } from '../tables';
import { createCommitter } from './commits';
import type { Handle } from './connection';
import { findsDamage, watchFile } from './faults';
import { openHandle } from './handle.js';
import { createKysely, type Role } from './kysely';
import { openOffLoop } from './off-loop';
import { patienceFor } from './patience';
import { lockForServer } from './server-lock';
import { openWriteAheadLog } from './write-ahead-log';

/** Touches no file until the first query. */
export function openSqlite(file: string): Engine {
  const watch = watchFile(file);
  const hasWaitedEnough = patienceFor(file);
  let isDamaged = false;
  let isClosing = false;
  let hasWritten = false;
  let listener: ((event: SiteEvent) => void) | undefined;

  const connect = (role: Role, open: typeof openHandle | typeof openOffLoop): Kysely<Tables> =>
    createKysely({
      role,
      hasWaitedEnough,
      open() {
        watch.checkBeforeOpening(role);
        hasWritten ||= role !== 'reader';
        mkdirSync(dirname(file), { recursive: true });
        return open(file);
      },
      onFailure(error) {
        isDamaged ||= storeFaultOf(error) === 'damaged';
      },
    });

  async function withOwn<Value>(
    db: Kysely<Tables>,
    work: (db: Kysely<Tables>) => Promise<Value>,
  ): Promise<Value> {
    try {
      return await work(db);
    } finally {
      await db.destroy();
    }
  }

  const reader = connect('reader', openHandle);
  const slowReader = connect('reader', openOffLoop);
  const writers = { brief: connect('briefWriter', openHandle), offLoop: connect('writer', openOffLoop) };
  const log = openWriteAheadLog(file, writers.offLoop);
  let serverLock: Handle | undefined;
  let scanning: Promise<unknown> | undefined;

  return {
    dialect: sqliteDialect,
    reader,
    slowReader,
    migrator: writers.brief,
    transact: createCommitter(writers, log, (event) => listener?.(event), hasWaitedEnough),
    readConsistently: (work) =>
      withOwn(connect('reader', openHandle), (own) => own.transaction().execute(work)),
    async listen(newListener) {
      listener = newListener;
    },
    claim() {
      serverLock = lockForServer(file);
    },
    findFault: async () => (await watch.findFault(reader)) ?? (isDamaged ? 'damaged' : undefined),
    async scan() {
      scanning = withOwn(connect('reader', openOffLoop), async (own) => {
        if (await findsDamage(own, () => isClosing)) isDamaged = true;
      });
      await scanning;
    },
    async snapshot(label) {
      const partial = `${file}.${process.pid}.partial`;
      rmSync(partial, { force: true });
      await sql`vacuum into ${partial}`.execute(writers.brief);
      renameSync(partial, `${file}.${label}`);
    },
    async close() {
      isClosing = true;
      await scanning?.catch(() => {});
      await log.close();
      await Promise.all([reader.destroy(), slowReader.destroy(), writers.offLoop.destroy()]);
      // The last connection to close moves the log into the file. While a command has it open too, this does.
      if (hasWritten && !isDamaged)
        await sql`pragma wal_checkpoint(truncate)`.execute(writers.brief).catch(() => {});
      await writers.brief.destroy();
      await serverLock?.close();
    },
  };
}
