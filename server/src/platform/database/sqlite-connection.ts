import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import Libsql from 'libsql';
import { type Convert, compileReshape } from '../reshape';
import { isLockConflict, LOCK_PATIENCE } from './faults';

type Value = string | number | null;
type Prepared = (values: Value[]) => QueryResult<unknown>;

const STATEMENT_CACHE_SIZE = 500;
const LOCK_RETRY_MS = 10;

const decodersByDeclaredType: Record<string, Convert> = {
  boolean: (stored: number) => stored !== 0,
  timestamp: (stored: number) => new Date(stored),
  json_text: (stored: string) => (stored === '[]' ? [] : (JSON.parse(stored) as unknown)),
};

/** A computed column has no declared type, so its name tells: `isPublic`, `hasOwner`, `lastAt`. */
function typeOfComputed(name: string): string {
  if (/^(is|has)[A-Z]/.test(name)) return 'boolean';
  return name.endsWith('At') ? 'timestamp' : '';
}

/** libsql aborts the process on a value that it cannot bind, so nothing unexpected may reach it. */
function encode(value: unknown): Value {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 1 : 0;
  const number = value instanceof Date ? value.getTime() : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw new TypeError(`SQLite cannot store this ${typeof value}`);
}

/** libsql hands cells over one by one, which takes longer than the query. One JSON text for all rows is far quicker. */
function readAsJson(handle: Libsql.Database, select: string, width: number): (values: Value[]) => unknown[] {
  const names = Array.from({ length: width }, (_, index) => `c${index}`).join(', ');
  // SQLite keeps a subquery's order for an aggregate like this one.
  const statement = handle
    .prepare(
      `with result (${names}) as (${select}) select json_group_array(json_array(${names})) from result`,
    )
    .raw();
  return (values) => JSON.parse((statement.get(values) as [string])[0]) as unknown[];
}

function prepareStatement(handle: Libsql.Database, text: string): Prepared {
  const statement = handle.prepare(text);
  if (!statement.reader)
    return (values) => ({ rows: [], numAffectedRows: BigInt(statement.run(values).changes) });

  const columns = statement.raw().columns();
  const read = text.startsWith('select')
    ? readAsJson(handle, text, columns.length)
    : (values: Value[]) => statement.all(values);
  const toRow = compileReshape(
    columns.map(({ name, type }, from) => ({
      name,
      from,
      convert: decodersByDeclaredType[type ?? typeOfComputed(name)],
    })),
  );
  return (values) => ({ rows: read(values).map(toRow) });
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
    const prepared = prepareStatement(handle, text);
    if (cache.size >= STATEMENT_CACHE_SIZE) cache.delete(cache.keys().next().value as string);
    cache.set(text, prepared);
    return prepared;
  }

  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const deadline = performance.now() + LOCK_PATIENCE;
      for (;;) {
        try {
          return prepare(sql)(parameters.map(encode)) as QueryResult<Row>;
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
