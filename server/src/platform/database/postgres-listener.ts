import pg from 'pg';
import type { SiteEvent } from '../events';
import type { Logger } from '../log';
import { SECOND } from '../time';

export const EVENT_CHANNEL = 'plaza_events';
const RETRY_DELAY = SECOND / 2;
/** A connection that died without a word shows only when it is used. */
const PROBE_INTERVAL = 15 * SECOND;

/** Listens until the returned function is called, and connects again whenever the connection drops. */
export async function listenToPostgres(
  connectionString: string,
  log: Logger,
  listener: (event: SiteEvent) => void,
): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect(): Promise<void> {
    const own = new pg.Client({
      connectionString,
      application_name: 'plaza listener',
      connectionTimeoutMillis: 5 * SECOND,
      query_timeout: 5 * SECOND,
    });
    client = own;
    own.on('error', (error) => drop(own, error));
    own.on('notification', ({ payload }) => {
      try {
        listener(JSON.parse(payload ?? '') as SiteEvent);
      } catch (error) {
        log.warn({ err: error }, 'an event could not be read');
      }
    });
    try {
      await own.connect();
      await own.query(`listen ${EVENT_CHANNEL}`);
      listener({ type: 'gap', userIds: 'all' });
    } catch (error) {
      drop(own, error);
    }
  }

  function drop(failed: pg.Client, error: unknown): void {
    if (isStopped || client !== failed) return;
    log.warn({ err: error }, 'the event listener lost its connection');
    client = undefined;
    failed.end().catch(() => {});
    retry = setTimeout(connect, RETRY_DELAY);
  }

  const probe = setInterval(() => {
    const probed = client;
    probed?.query('select 1').catch((error: unknown) => drop(probed, error));
  }, PROBE_INTERVAL);

  await connect();
  return async () => {
    isStopped = true;
    clearInterval(probe);
    clearTimeout(retry);
    await client?.end();
  };
}
