import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { createCast, PASSWORD } from '../../server/src/test-support/cast';
import { startReceiver } from '../../server/src/test-support/ports';
import { builtProgram, servePlaza } from '../../server/src/test-support/process';
import { openNameServer } from '../../server/src/test-support/stand-ins';
import { isNetworkNotice, typeWhenFilling } from './firefox';
import { waitForTakeOvers } from './served';

export { expect, PASSWORD };

const devices = {
  phone: { viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true },
  desk: { viewport: { width: 1440, height: 900 } },
};

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'plaza-e2e-'));

/** The settings of an empty site whose codes go to a webhook, and a way to make people on it. */
export async function prepareSite() {
  const folder = temporaryFolder();
  const webhook = await startReceiver();
  const dns = await openNameServer();
  const variables = {
    ...dns.variables,
    PLAZA_DATA_DIR: folder,
    PLAZA_ADMIN_PASSWORD: PASSWORD,
    PLAZA_CODE_WEBHOOK_URL: webhook.url,
    PLAZA_RATE_LIMITS: 'off',
    PLAZA_LOG_LEVEL: 'error',
  };
  const lastCodeFor = (contact) =>
    webhook.requests.map(({ body }) => JSON.parse(body)).findLast(({ to }) => to === contact)?.code;
  return {
    variables,
    txtRecords: dns.records,
    castAt: (url) => createCast((path, init) => fetch(url + path, init), lastCodeFor),
    async remove() {
      await webhook.close();
      dns.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const test = base.extend({
  /** An empty site of the test's own, on the built server. It has the makers of `createCast`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  plaza: async ({}, use) => {
    const { variables, txtRecords, castAt, remove } = await prepareSite();
    let server = await servePlaza(builtProgram, variables);
    const { url } = server;
    const restart = async (program = builtProgram) => {
      await server.stop();
      server = await servePlaza(program, { ...variables, PORT: new URL(url).port });
    };
    await use({ ...castAt(url), url, variables, txtRecords, restart });
    await server.stop();
    await remove();
  },

  /** The address of a demo, which the tests of one worker share. */
  demoUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = temporaryFolder();
      const server = await servePlaza(builtProgram, { PLAZA_DATA_DIR: folder, PLAZA_RATE_LIMITS: 'off' }, [
        '--demo',
      ]);
      await use(server.url);
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a new browser on a phone or at a desk, signed in as `agent` if given. An uncaught error on its page fails the test. */
  open: async ({ browser, browserName }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (device, baseURL, agent = undefined, options = {}) => {
      const context = await browser.newContext({
        ...devices[device],
        baseURL,
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      if (browserName === 'firefox') await typeWhenFilling(context);
      await context.addCookies(
        [...(agent?.cookies ?? [])].map(([name, value]) => ({ name, value, url: baseURL })),
      );
      const page = await context.newPage();
      page.on('pageerror', (error) => isNetworkNotice(error) || errors.push(error.message));
      if (options.javaScriptEnabled !== false) waitForTakeOvers(page);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
