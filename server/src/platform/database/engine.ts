import type { Kysely, Transaction } from 'kysely';
import type { SiteEvent } from '../events';
import type { StoreFault } from '../store-faults';
import type { Dialect } from './dialect';
import type { Tables } from './tables';

export type Work<Value> = (
  transaction: Transaction<Tables>,
  announce: (event: SiteEvent) => void,
) => Promise<Value>;

export interface TransactionOptions {
  /** It touches a few rows, however large the site is, and is frequent enough for its speed to matter. */
  isBrief?: boolean;
  /** It only adds to counters, so it need not run as if alone. */
  isTally?: boolean;
}

export interface Engine {
  dialect: Dialect;
  reader: Kysely<Tables>;
  /** For reads that may go through a whole table. It keeps the event loop free, at a small cost for each statement. */
  slowReader: Kysely<Tables>;
  /** Writes outside `transact`, so it is for migrations alone. */
  migrator: Kysely<Tables>;
  /** Listeners hear what the work announced once it is committed, and never otherwise. */
  transact<Value>(work: Work<Value>, options: TransactionOptions): Promise<Value>;
  /** Every read in `work` sees the same moment, while others go on writing. */
  readConsistently<Value>(work: (db: Kysely<Tables>) => Promise<Value>): Promise<Value>;
  listen(listener: (event: SiteEvent) => void): Promise<void>;
  /** Where only one server may use the database, throws if another does. */
  claim?(): void;
  /** A quick look at the store. It throws where a query would. */
  findFault(): Promise<StoreFault | undefined>;
  /** Looks for damage in every page, where the engine can, and `findFault` then names it. `close` stops it. */
  scan?(): Promise<void>;
  /** Keeps a copy of the database, where the engine can. */
  snapshot?(label: string): Promise<void>;
  close(): Promise<void>;
}
