import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import type { SiteEvent } from '../events';
import { sqliteDialect } from './dialect';
import type { Engine } from './engine';
import { createCommitter } from './sqlite-commits';
import { connectSqlite, type SqliteConnection } from './sqlite-connection';
import type { Tables } from './tables';

const pragmas = {
  // No `mmap_size`: a reader unmaps the file after every commit, which costs mixed traffic more than mapping saves.
  reader: ['query_only = on', 'cache_size = -32768'],
  writer: [
    'journal_mode = wal',
    'synchronous = full',
    'foreign_keys = on',
    'cache_size = -32768',
    'temp_store = memory',
  ],
};

const DATA_VERSION = CompiledQuery.raw('pragma data_version');

/** SQLite does roll schema changes back, which lets each migration run be all or nothing. */
class TransactionalSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function createDriver(file: string, role: keyof typeof pragmas): Driver {
  let connection: SqliteConnection;
  const run = async (text: string): Promise<void> =>
    void (await connection.executeQuery(CompiledQuery.raw(text)));

  return {
    async init() {
      connection = connectSqlite(file);
      for (const pragma of pragmas[role]) await run(`pragma ${pragma}`);
    },
    // A read is one synchronous statement, and the committer takes writes in turn, so nobody waits here.
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: () => run(role === 'writer' ? 'begin immediate' : 'begin'),
    commitTransaction: () => run('commit'),
    async rollbackTransaction() {
      // Some faults, such as a full disk, have rolled back already.
      if (connection.isInTransaction()) await run('rollback');
    },
    destroy: async () => connection.close(),
  };
}

export function openSqlite(file: string): Engine {
  mkdirSync(dirname(file), { recursive: true });
  const open = (role: keyof typeof pragmas): Kysely<Tables> =>
    new Kysely({
      dialect: {
        createDriver: () => createDriver(file, role),
        createAdapter: () => new TransactionalSqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (db) => new SqliteIntrospector(db),
      },
    });
  const reader = open('reader');
  const writer = open('writer');
  let listener: ((event: SiteEvent) => void) | undefined;
  return {
    dialect: sqliteDialect,
    reader,
    migrator: writer,
    transact: createCommitter(writer, (event) => listener?.(event)),
    async readConsistently(work) {
      const own = open('reader');
      try {
        return await own.transaction().execute(work);
      } finally {
        await own.destroy();
      }
    },
    // It counts the commits of other connections, and the reader makes none of its own.
    readVersion: async () =>
      String((await reader.executeQuery<{ data_version: number }>(DATA_VERSION)).rows[0]?.data_version),
    async listen(newListener) {
      listener = newListener;
    },
    async snapshot(label) {
      const partial = `${file}.${process.pid}.partial`;
      rmSync(partial, { force: true });
      await sql`vacuum into ${partial}`.execute(writer);
      renameSync(partial, `${file}.${label}`);
    },
    async close() {
      await reader.destroy();
      await writer.destroy();
    },
  };
}
