import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Logger } from '../../log';
import { MINUTE } from '../../time';
import { postgresDialect } from '../dialect';
import type { Engine } from '../engine';
import { LOCK_PATIENCE } from '../faults';
import { requireRow } from '../prepared';
import type { Tables } from '../tables';
import { listenToPostgres } from './listener';
import { createPools } from './pool';
import { createTransactor } from './transactions';

const timeouts = { lock_timeout: LOCK_PATIENCE, statement_timeout: 5 * MINUTE };

const poolOptions = {
  reader: { size: 10, timeouts },
  // A pool apart, so that writers waiting for a lock cannot starve reads. One that is cut off must not keep its locks.
  writer: { size: 5, timeouts: { ...timeouts, idle_in_transaction_session_timeout: MINUTE } },
  // A server waits for another's migration, however long that takes.
  migrator: { size: 2, timeouts: {} },
};

export function openPostgres(connectionString: string, log: Logger): Engine {
  const createPool = createPools(connectionString, log);
  const open = (role: keyof typeof poolOptions): Kysely<Tables> =>
    new Kysely({ dialect: new PostgresDialect({ pool: createPool(poolOptions[role]) }) });
  const [reader, writer, migrator] = [open('reader'), open('writer'), open('migrator')];
  let stopListening: (() => void) | undefined;

  return {
    dialect: postgresDialect,
    reader,
    slowReader: reader,
    migrator,
    transact: createTransactor(writer),
    readConsistently: (work) =>
      reader.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    async listen(listener) {
      stopListening = await listenToPostgres(connectionString, log, listener);
    },
    async findFault() {
      const { rows } = await sql<{ hasSite: boolean; isReadOnly: boolean }>`select
        to_regclass('"siteFacts"') is not null as "hasSite",
        current_setting('transaction_read_only')::boolean as "isReadOnly"`.execute(reader);
      const { hasSite, isReadOnly } = requireRow(rows[0]);
      if (!hasSite) return 'missing';
      return isReadOnly ? 'readOnly' : undefined;
    },
    async close() {
      stopListening?.();
      await Promise.all([reader.destroy(), writer.destroy(), migrator.destroy()]);
    },
  };
}
