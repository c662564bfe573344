import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import Libsql from 'libsql';
import { isLockConflict, LOCK_PATIENCE } from './faults';

type Decode = (stored: never) => unknown;

interface Prepared {
  statement: Libsql.Statement;
  /** Absent for a statement that returns no rows. */
  columns?: { name: string; decode?: Decode }[];
  /** Rows start as copies of this, because V8 makes an object that gains many keys one by one a slow dictionary. */
  blank: Record<string, unknown>;
}

const STATEMENT_CACHE_SIZE = 500;
const LOCK_RETRY_MS = 10;

const decodersByDeclaredType: Record<string, Decode> = {
  boolean: (stored: number) => stored !== 0,
  timestamp: (stored: number) => new Date(stored),
  json_text: (stored: string) => JSON.parse(stored) as unknown,
};

/** A computed column has no declared type, so its name tells: `isPublic`, `hasOwner`, `lastAt`. */
function typeOfComputed(name: string): string {
  if (/^(is|has)[A-Z]/.test(name)) return 'boolean';
  return name.endsWith('At') ? 'timestamp' : '';
}

/** libsql aborts the process on a value that it cannot bind, so nothing unexpected may reach it. */
function encode(value: unknown): string | number | null {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 1 : 0;
  const number = value instanceof Date ? value.getTime() : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw new TypeError(`SQLite cannot store this ${typeof value}`);
}

export interface SqliteConnection extends DatabaseConnection {
  isInTransaction(): boolean;
  close(): void;
}

export function connectSqlite(file: string): SqliteConnection {
  // libsql is synchronous: its own busy timeout would block the event loop.
  const handle = new Libsql(file, { timeout: 0 });
  const cache = new Map<string, Prepared>();

  function prepare(text: string): Prepared {
    const cached = cache.get(text);
    if (cached) return cached;
    const statement = handle.prepare(text);
    const columns = statement.reader
      ? statement
          .raw()
          .columns()
          .map(({ name, type }) => ({ name, decode: decodersByDeclaredType[type ?? typeOfComputed(name)] }))
      : undefined;
    if (cache.size >= STATEMENT_CACHE_SIZE) cache.delete(cache.keys().next().value as string);
    const prepared = {
      statement,
      columns,
      blank: Object.fromEntries((columns ?? []).map(({ name }) => [name, null])),
    };
    cache.set(text, prepared);
    return prepared;
  }

  function run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const values = parameters.map(encode);
    const { statement, columns, blank } = prepare(sql);
    if (!columns) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    const rows = (statement.all(values) as never[][]).map((cells) => {
      const row = { ...blank };
      columns.forEach(({ name, decode }, index) => {
        const cell = cells[index] as never;
        row[name] = decode && cell !== null ? decode(cell) : cell;
      });
      return row as Row;
    });
    return { rows };
  }

  return {
    async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      const deadline = performance.now() + LOCK_PATIENCE;
      for (;;) {
        try {
          return run<Row>(query);
        } catch (error) {
          if (!isLockConflict(error) || performance.now() > deadline) throw error;
          await sleep(LOCK_RETRY_MS);
        }
      }
    },
    streamQuery(): never {
      throw new Error('Read SQLite in batches; an open cursor would hold the shared connection');
    },
    isInTransaction: () => handle.inTransaction,
    close() {
      cache.clear();
      handle.close();
    },
  };
}
