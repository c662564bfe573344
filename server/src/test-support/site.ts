import { Readable } from 'node:stream';
import { ApiError } from '@plaza/shared-api';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { ensureFirstAdmin } from '../accounts/staff/accounts';
import { buildApp } from '../app';
import { openSite } from '../open-site';
import { backedUpTables, readTable } from '../operations/backup/queries';
import { checkSite } from '../operations/integrity/check';
import { createLogger } from '../platform/log';
import { allChannels } from '../platform/senders/code-sender';
import { parseSettings } from '../platform/settings';
import { DAY } from '../platform/time';
import { createCast, PASSWORD } from './cast';
import { resolveStandIn } from './stand-ins';
import { createStore } from './store';

const START = new Date('2030-01-15T04:00:00Z');

/** `fetch`, for an app that does not listen. */
function injecting(app) {
  return async (url, { method, body, headers }) => {
    const form = body instanceof FormData ? new Response(body) : undefined;
    const reply = await app.inject({
      method,
      url,
      headers: form ? { ...headers, 'content-type': form.headers.get('content-type') } : headers,
      payload: form ? Buffer.from(await form.arrayBuffer()) : body,
    });
    return new Response(reply.rawPayload.length > 0 ? reply.rawPayload : null, {
      status: reply.statusCode,
      headers: Object.entries(reply.headers).flatMap(([name, value]) =>
        [value].flat().map((one) => [name, one]),
      ),
    });
  };
}

/**
 * A site of the test's own, on the engine under test, with the makers of `createCast`. Its clock stands
 * still until `advance` moves it. Given another site's `variables`, it is a second server for that site.
 */
export async function startSite(
  given = {},
  { usesRealSenders = false, clients = undefined, route = undefined } = {},
) {
  const variables = {
    PLAZA_ADMIN_PASSWORD: PASSWORD,
    PLAZA_RATE_LIMITS: 'off',
    ...(given.PLAZA_DATA_DIR ? {} : await createStore()),
    ...given,
  };
  let now = START.getTime();
  const codes = [];
  const logLines = [];
  const capturing = { channels: allChannels, send: async (delivery) => void codes.push(delivery) };
  const site = openSite(
    parseSettings(variables),
    createLogger('info', { write: (line) => logLines.push(line) }),
    {
      clock: () => new Date(now),
      fetching: {
        resolve: resolveStandIn,
        // Without a name server of the test's own, no name has a record.
        ...(!variables.PLAZA_DNS_SERVERS && { resolveTxt: async () => [] }),
        route,
        patience: DAY,
      },
      codeSender: usesRealSenders ? undefined : capturing,
    },
  );
  await ensureFirstAdmin(site);
  const app = await buildApp(site, { clients });
  // The server only projects its replies, so here each must also satisfy its schema.
  app.addHook('onSend', async ({ routeOptions }, { statusCode }, payload) => {
    if (routeOptions.config.call && !(payload instanceof Readable))
      routeOptions.schema.response[statusCode === 200 ? 200 : 'default'].parse(JSON.parse(payload));
  });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail')
      console.error(
        logLines
          .filter((line) => line.includes('"level":50'))
          .slice(0, 3)
          .join(''),
      );
    app.server.closeAllConnections();
    await app.close();
    await site.close();
  });

  let address: unknown;
  return {
    ...createCast(injecting(app), (contact) => codes.findLast(({ to }) => to === contact)?.code),
    site,
    http: app,
    variables,
    codes,
    logLines,
    advance(milliseconds) {
      now += milliseconds;
    },
    /** The time that many milliseconds from now, as the API writes it. */
    timeIn: (milliseconds) => new Date(now + milliseconds).toISOString(),
    listen: () => (address ??= app.listen({ host: '127.0.0.1', port: 0 })),
    query: (text) => site.database.write(async (tx) => (await sql.raw(text).execute(tx)).rows),
    /** Every row of every table. */
    async dump(leftOut = []) {
      await site.background.settled();
      await site.database.flushTallies();
      const tables = {};
      for (const table of backedUpTables.filter((name) => !leftOut.includes(name))) {
        tables[table] = [];
        for await (const rows of readTable(site.database.reader, table)) tables[table].push(...rows);
      }
      return tables;
    },
    /** Fails where `plaza check` would. */
    expectSound: async () => expect(Object.values(await checkSite(site)).flat()).toEqual([]),
  };
}

/** 'OK', or the code of the refusal. */
export const outcome = (call) =>
  call.then(
    () => 'OK',
    (error) => (error instanceof ApiError ? error.code : Promise.reject(error)),
  );

/** The outcomes of simultaneous calls, in alphabetical order. */
export const outcomes = async (calls) => (await Promise.all(calls.map(outcome))).sort();

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** One field of each row of a list. */
export const column = async (page, field) => (await page).data.map((row) => row[field]);
