import { AsyncLocalStorage } from 'node:async_hooks';
import type { Kysely, Transaction } from 'kysely';
import type { SiteEvent } from '../events';
import type { Logger } from '../log';
import type { Settings } from '../settings';
import type { StoreFault } from '../store-faults';
import type { Clock } from '../time';
import type { Dialect } from './dialect';
import type { TransactionOptions } from './engine';
import { storeFaultOf } from './faults';
import { migrate } from './migrate';
import { openPostgres } from './postgres/engine';
import { openSqlite } from './sqlite/engine';
import type { Tables } from './tables';
import { createTallyBuffer, type Tally } from './tallies';

interface Context {
  readonly dialect: Dialect;
  /** In a transaction, the moment that it began. */
  readonly now: Date;
  /** Where days begin and end, for figures by day. */
  readonly timeZone: string;
}

/** These take effect once the transaction is committed. */
interface Sequels {
  announce(event: SiteEvent): void;
  tally(tallies: readonly Tally[]): void;
}

export type Reader = Kysely<Tables> & Context;
export type Writer = Transaction<Tables> & Context & Sequels;

export interface WriteOptions extends TransactionOptions {
  /** It comes before a step that may fail, such as sending, so a retry must not take the request as done. */
  isPreliminary?: boolean;
}

export interface Database {
  readonly reader: Reader;
  readonly slowReader: Reader;
  /** Runs one transaction. `work` may run again after a conflict, so it must touch nothing but the database. */
  write<Value>(work: (tx: Writer) => Promise<Value>, options?: WriteOptions): Promise<Value>;
  /** Counts in memory, to be written within about a second. It is the whole of its request's work. */
  tally(tallies: readonly Tally[]): Promise<null>;
  /** Call this before reading figures. */
  flushTallies(): Promise<void>;
  readConsistently<Value>(work: (db: Reader) => Promise<Value>): Promise<Value>;
  listen(listener: (event: SiteEvent) => void): Promise<void>;
  migrate(): Promise<void>;
  claim(): Promise<void>;
  /** Throws when the database does not answer. */
  findFault(): Promise<StoreFault | undefined>;
  scan(): Promise<void>;
  close(): Promise<void>;
}

export const SQLITE_FILE = 'plaza.sqlite';

export function openDatabase(
  { sqliteFile, databaseUrl, timeZone }: Pick<Settings, 'databaseUrl' | 'timeZone'> & { sqliteFile: string },
  clock: Clock,
  log: Logger,
): Database {
  const engine = databaseUrl ? openPostgres(databaseUrl, log) : openSqlite(sqliteFile);
  const { dialect } = engine;
  const insideWrite = new AsyncLocalStorage<true>();
  let watchedWrites = 0;
  const withContext = <Handle extends object>(handle: Handle): Handle & Context =>
    Object.assign(handle, { dialect, timeZone, now: clock() });
  const toReader = (db: Kysely<Tables>): Reader =>
    Object.defineProperty(withContext(db.withoutPlugins()), 'now', { get: clock });

  const write: Database['write'] = async (work, options = {}) => {
    if (insideWrite.getStore())
      throw new Error('A write inside a write would wait for itself; pass the transaction down');
    // While `insideWrite` is on, it slows every promise in the process. So the frequent writes go unwatched.
    const isWatched = !options.isBrief && !options.isTally;
    if (isWatched) watchedWrites++;
    try {
      let counted: Tally[] = [];
      const tally: Sequels['tally'] = (tallies) => counted.push(...tallies);
      const value = await engine.transact((tx, announce) => {
        counted = [];
        const writer = Object.assign(withContext(tx), { announce, tally });
        return isWatched ? insideWrite.run(true, work, writer) : work(writer);
      }, options);
      buffer.add(counted);
      return value;
    } finally {
      if (isWatched && --watchedWrites === 0) insideWrite.disable();
    }
  };
  const buffer = createTallyBuffer((work) => write(work, { isTally: true }), clock, log);

  return {
    reader: toReader(engine.reader),
    slowReader: toReader(engine.slowReader),
    write,
    async tally(tallies) {
      buffer.add(tallies);
      return null;
    },
    flushTallies: buffer.flushUnlessBusy,
    readConsistently: (work) => engine.readConsistently((db) => work(withContext(db))),
    listen: engine.listen,
    migrate: () => migrate(engine),
    claim: async () => engine.claim?.(),
    findFault: () =>
      engine.findFault().catch((error: unknown) => storeFaultOf(error) ?? Promise.reject(error)),
    scan: async () => engine.scan?.(),
    async close() {
      await buffer.close();
      await engine.close();
    },
  };
}
