import { AsyncLocalStorage } from 'node:async_hooks';
import { join } from 'node:path';
import { type Kysely, sql, type Transaction } from 'kysely';
import type { Logger } from '../log';
import type { Settings } from '../settings';
import type { Clock } from '../time';
import type { Dialect } from './dialect';
import { migrate } from './migrate';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import type { Tables } from './tables';

export type Reader = Kysely<Tables> & { readonly dialect: Dialect };
export type Writer = Transaction<Tables> & { readonly dialect: Dialect; readonly now: Date };

export interface Database {
  readonly reader: Reader;
  /** Runs one transaction. `work` may run again after a conflict, so it must touch nothing but the database. */
  write<Value>(work: (tx: Writer) => Promise<Value>): Promise<Value>;
  migrate(): Promise<void>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export const SQLITE_FILE = 'plaza.sqlite';

export function openDatabase(
  settings: Pick<Settings, 'dataDir' | 'databaseUrl'>,
  clock: Clock,
  log: Logger,
): Database {
  const engine = settings.databaseUrl
    ? openPostgres(settings.databaseUrl, log)
    : openSqlite(join(settings.dataDir, SQLITE_FILE));
  const { dialect } = engine;
  const insideWrite = new AsyncLocalStorage<true>();

  return {
    reader: Object.assign(engine.reader, { dialect }),
    async write(work) {
      if (insideWrite.getStore())
        throw new Error('A write inside a write would wait for itself; pass the transaction down');
      return engine.transact((tx) =>
        insideWrite.run(true, work, Object.assign(tx, { dialect, now: clock() })),
      );
    },
    migrate: () => migrate(engine),
    ping: async () => void (await sql`select 1 from "siteFacts" limit 1`.execute(engine.reader)),
    close: () => engine.close(),
  };
}
