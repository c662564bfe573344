import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type LimitNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Tables } from '../tables';
import { connectThrough, type Handle } from './connection';
import { withCode } from './error-codes';
import type { OffLoopHandle } from './off-loop';
import type { HasWaitedEnough } from './patience';

const writing = [
  'journal_mode = wal',
  'foreign_keys = on',
  'cache_size = -32768',
  'temp_store = memory',
  // Otherwise the log keeps the size of the largest write for good.
  `journal_size_limit = ${64 * 1024 * 1024}`,
];

const pragmas = {
  // No `mmap_size`: a reader unmaps the file after every commit, which costs mixed traffic more than mapping saves.
  reader: ['query_only = on', 'cache_size = -32768'],
  writer: [...writing, 'synchronous = full'],
  // It must not wait for the disk. `write-ahead-log.ts` syncs each commit before its answer, and moves the log's pages.
  briefWriter: [...writing, 'synchronous = normal', 'wal_autocheckpoint = 15000'],
};

export type Role = keyof typeof pragmas;

interface Link {
  role: Role;
  /** Called for the first query. */
  open(): Handle | OffLoopHandle;
  onFailure(error: unknown): void;
  hasWaitedEnough: HasWaitedEnough;
}

/** SQLite does roll schema changes back, which lets each migration run be all or nothing. */
class TransactionalSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class QueryCompiler extends SqliteQueryCompiler {
  /** SQLite plans by the value of a bare `limit ?`, and so prepares the statement again each time that it is bound. */
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(node);
    this.append(' + 0');
  }
}

function createDriver({ role, open, onFailure, hasWaitedEnough }: Link): Driver {
  let handle: Handle | OffLoopHandle | undefined;
  let connection: DatabaseConnection;
  const run = async (text: string): Promise<void> =>
    void (await connection.executeQuery(CompiledQuery.raw(text)));

  return {
    async init() {
      try {
        handle = open();
        connection = connectThrough(handle, onFailure, hasWaitedEnough);
        for (const pragma of pragmas[role]) await run(`pragma ${pragma}`);
      } catch (error) {
        await handle?.close();
        throw withCode(error as Error);
      }
    },
    // A read is one synchronous statement, and the committer takes writes in turn, so nobody waits here.
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: () => run(role === 'reader' ? 'begin' : 'begin immediate'),
    commitTransaction: () => run('commit'),
    rollbackTransaction: () => run('rollback'),
    destroy: async () => handle?.close(),
  };
}

/** Kysely over one SQLite connection. */
export function createKysely(link: Link): Kysely<Tables> {
  return new Kysely({
    dialect: {
      createDriver: () => createDriver(link),
      createAdapter: () => new TransactionalSqliteAdapter(),
      createQueryCompiler: () => new QueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
