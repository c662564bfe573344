import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../server/src/test-support/ports';
import { startCluster } from '../server/src/test-support/postgres-cluster';
import { builtProgram, servePlaza } from '../server/src/test-support/process';
import { startSeaweed } from '../server/src/test-support/seaweed';
import { walkCoreLoop } from './support/core-loop';
import { test as base, expect, prepareSite, temporaryFolder } from './support/fixtures';
import { startNginx } from './support/nginx';
import { button, write } from './support/phone';

const test = base.extend({
  /** Two processes that share PostgreSQL and S3 but no folder, behind nginx. */
  plaza: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = temporaryFolder();
      const cleanUps = [() => rmSync(folder, { recursive: true })];
      const kept = (thing, cleanUp) => cleanUps.unshift(() => cleanUp(thing)) && thing;
      try {
        const site = kept(await prepareSite(), ({ remove }) => remove());
        const cluster = kept(await startCluster(), ({ remove }) => remove());
        const store = kept(await startSeaweed(folder), ({ stop }) => stop());
        const shared = {
          ...site.variables,
          ...store.variables,
          PLAZA_DATABASE_URL: cluster.url,
          PLAZA_TRUSTED_PROXIES: '127.0.0.1',
        };
        const servers = await Promise.all(
          ['one', 'two'].map(async (name) =>
            kept(
              await servePlaza(builtProgram, { ...shared, PLAZA_DATA_DIR: join(folder, name) }),
              ({ stop }) => stop(),
            ),
          ),
        );
        const port = await freePort();
        kept(
          await startNginx(
            folder,
            port,
            servers.map(({ url }) => new URL(url).port),
          ),
          (stop) => stop(),
        );
        const url = `http://127.0.0.1:${port}`;
        await use({ ...site.castAt(url), url, servers });
      } finally {
        for (const cleanUp of cleanUps) await cleanUp();
      }
    },
    { timeout: 180_000 },
  ],
});

test('the core loop runs on two servers, and killing one in mid-chat loses no message', async ({
  plaza,
  open,
}) => {
  test.slow();
  const studio = await walkCoreLoop(plaza, open);
  const user = await plaza.user();
  const [{ id: publisherId }] = (await user.listPublishers()).data;
  const page = await open('phone', plaza.url, user);
  await page.goto(`/Chat/${publisherId}`);
  await studio.goto(`/Chat/${user.userId}?as=publisher`);

  const lines = Array.from({ length: 12 }, (_, index) => `Line ${index}.`);
  for (const [index, line] of lines.entries()) {
    await write(page, 'Write a message…', line);
    if (index === 5) await plaza.servers[0].stop('SIGKILL');
  }
  // The send that was in flight at the kill may ask to be tried again.
  await expect(page.getByText('Sending')).toHaveCount(0);
  for (const retry of await button(page, /^Not sent/).elementHandles()) await retry.dispatchEvent('click');

  const shown = async (side) =>
    (await side.getByRole('log').getByRole('button', { name: /^Line/ }).allTextContents()).sort();
  await expect.poll(() => shown(page)).toEqual(lines.toSorted());
  await expect.poll(() => shown(studio)).toEqual(lines.toSorted());
});
