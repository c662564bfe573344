import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import { type Convert, compileReshape } from '../../reshape';
import { isLockConflict } from '../faults';
import { withCode } from './error-codes';
import type { OffLoopHandle } from './off-loop';
import type { HasWaitedEnough } from './patience';

export type Value = string | number | null;

/** `columns` is JSON text, which is cheap to pass between threads and serves as a key. */
export type Outcome = { changes: number } | { columns: string; rows: unknown[] };

export interface Handle {
  run(text: string, values: Value[]): Outcome;
  close(): Promise<void>;
}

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

/** Bounded by the number of select lists in the source. */
const rowDecoders = new Map<string, ReturnType<typeof compileReshape>>();

function decode(outcome: Outcome): QueryResult<unknown> {
  if ('changes' in outcome) return { rows: [], numAffectedRows: BigInt(outcome.changes) };
  const { columns, rows } = outcome;
  const toRow =
    rowDecoders.get(columns) ??
    compileReshape(
      (JSON.parse(columns) as { name: string; type: string | null }[]).map(({ name, type }, from) => ({
        name,
        from,
        convert: decodersByDeclaredType[type ?? typeOfComputed(name)],
      })),
    );
  rowDecoders.set(columns, toRow);
  return { rows: rows.map(toRow) };
}

function encode(value: unknown): Value {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 1 : 0;
  const number = value instanceof Date ? value.getTime() : value;
  if (typeof number === 'number' && Number.isFinite(number)) return number;
  throw new TypeError(`SQLite cannot store this ${typeof value}`);
}

export function connectThrough(
  handle: Handle | OffLoopHandle,
  onFailure: (error: unknown) => void,
  hasWaitedEnough: HasWaitedEnough,
): DatabaseConnection {
  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const askedAt = performance.now();
      for (;;) {
        try {
          return decode(await handle.run(sql, parameters.map(encode))) as QueryResult<Row>;
        } catch (thrown) {
          const error = withCode(thrown as Error);
          onFailure(error);
          if (!isLockConflict(error) || hasWaitedEnough(askedAt)) throw error;
          await sleep(LOCK_RETRY_MS);
        }
      }
    },
    streamQuery(): never {
      throw new Error('Read SQLite in batches; an open cursor would hold the shared connection');
    },
  };
}
