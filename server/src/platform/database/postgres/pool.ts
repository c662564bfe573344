import type { PostgresCursor, PostgresPool, PostgresQueryResult } from 'kysely';
import pg from 'pg';
import type { Logger } from '../../log';
import { SECOND } from '../../time';
import { requireRow } from '../prepared';
import { nameOf } from '../statement-names';

/** For a new connection, or for a free one of the pool. */
export const CONNECT_PATIENCE = 5 * SECOND;
/** How long a statement may go unanswered before the server is asked about it, and again after as long. */
const SILENCE_PATIENCE = 3 * SECOND;
/** How often in a row the server may refuse to be asked. */
const MAX_DOUBTS = 4;

/** Ids, counts and sums stay far below 2^53, and SQLite returns them as numbers. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** A goodbye would wait for the other end, which may be gone. */
export function cutOff(client: pg.Client): void {
  client.connection.stream.destroy();
}

/** Ends the backend, and so frees its locks, unless it is at work or has only just answered. */
const END_UNLESS_WORKING = `select working, working or pg_terminate_backend(pid) from (
  select pid, state = 'active' and wait_event is distinct from 'ClientWrite' and wait_event is distinct from 'ClientRead'
    or state_change > now() - interval '2 seconds' as working
  from pg_stat_activity where pid = $1 and usename = session_user) as backend`;

/** A slow statement and a dead connection look alike from here, so this asks over a new connection. */
async function isAtWork(connectionString: string, pid: number | undefined): Promise<boolean | 'unknown'> {
  if (pid === undefined) return false;
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: SILENCE_PATIENCE,
    query_timeout: SILENCE_PATIENCE,
  });
  client.on('error', () => {});
  try {
    await client.connect();
    const { rows } = await client.query<{ working: boolean }>(END_UNLESS_WORKING, [pid]);
    await client.end();
    return rows[0]?.working ?? false;
  } catch (error) {
    cutOff(client);
    // A refusal, such as "too many connections", comes from a server that is alive.
    return error instanceof pg.DatabaseError && 'unknown';
  }
}

interface PoolOptions {
  size: number;
  /** In milliseconds, by the name of PostgreSQL's setting. */
  timeouts: Record<string, number>;
}

/** Gives the maker of pools in which no statement waits for good. One dead connection clears the idle ones of them all. */
export function createPools(connectionString: string, log: Logger): (options: PoolOptions) => PostgresPool {
  const idle = new Set<pg.Client>();
  const backends = new WeakMap<pg.Client, number>();

  function watch<Value>(client: pg.Client, reply: Promise<Value>): Promise<Value> {
    let isAnswered = false;
    let doubts = 0;
    const timer = setTimeout(async () => {
      const isAlive = await isAtWork(connectionString, backends.get(client));
      if (isAnswered) return;
      doubts = isAlive === 'unknown' ? doubts + 1 : 0;
      if (isAlive && doubts < MAX_DOUBTS) return void timer.refresh();
      log.warn('a database connection went silent, and was closed');
      // Whatever silenced one has most likely silenced those that wait in the pools.
      for (const dead of [client, ...idle]) cutOff(dead);
    }, SILENCE_PATIENCE);
    return reply.finally(() => {
      isAnswered = true;
      clearTimeout(timer);
    });
  }

  return ({ size, timeouts }) => {
    const pool = new pg.Pool({
      connectionString,
      max: size,
      types,
      connectionTimeoutMillis: CONNECT_PATIENCE,
    });
    // Without listeners, a dropped connection would end the process. A query in flight still rejects.
    pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection failed'));
    pool.on('connect', (client) => {
      client.on('error', () => {}).once('end', () => idle.delete(client));
      // Once the goodbye is sent, nothing waits for an answer to it.
      client.connection.stream.once('finish', () => cutOff(client));
    });
    // A statement and not start-up parameters, which poolers such as PgBouncer refuse.
    const settings = Object.entries(timeouts).map(([name, ms]) => `set_config('${name}', '${ms}', false)`);
    const greeting = `select ${['pg_backend_pid() as pid', ...settings].join(', ')}`;

    return {
      async connect() {
        const client = await pool.connect();
        idle.delete(client);
        try {
          if (!backends.has(client))
            backends.set(
              client,
              requireRow((await watch(client, client.query<{ pid: number }>(greeting))).rows[0]).pid,
            );
        } catch (error) {
          client.release(true);
          throw error;
        }
        function query<Row>(text: string, values: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
        function query<Row>(cursor: PostgresCursor<Row>): never;
        function query(
          text: string | PostgresCursor<unknown>,
          values: readonly unknown[] = [],
        ): Promise<unknown> {
          if (typeof text !== 'string')
            throw new Error('Read in batches; nothing watches a cursor for silence');
          return watch(client, client.query({ name: nameOf(text), text, values: [...values] }));
        }
        return {
          query,
          release() {
            if (!client.connection.stream.destroyed) idle.add(client);
            client.release();
          },
        };
      },
      end: () => pool.end(),
    };
  };
}
