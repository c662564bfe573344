import { expect, test, vi } from 'vitest';
import { keepTime } from '../../../housekeeping';
import { MINUTE } from '../../../platform/time';
import { expectFaithfulCopy } from '../../../test-support/backups';
import { startSite, times } from '../../../test-support/site';
import { finishJobs, heldPage, startUpkeep } from '../../../test-support/upkeep';

/** A link check of three apps, which has done the first and waits for the second. */
async function startHalfDoneJob() {
  const held = heldPage();
  const upkeep = await startUpkeep({ '/1': 'One', '/2': held.page, '/3': 'Three' });
  const { plaza, web, admin, healthOf } = upkeep;
  // Apps take their turns at a host in any order, so on one host the first could wait behind the second.
  const first = await plaza.app({ link: web.at('/1', 'quick.test') });
  for (const path of ['/2', '/3']) await plaza.app({ link: web.at(path) });
  const { id } = await admin.startUpkeepJob({ chore: 'links' });
  const readJob = async () => (await admin.listUpkeepJobs()).data[0];
  await keepTime(plaza.site);
  await held.arrival;
  await vi.waitFor(async () => expect((await healthOf(first)).link).not.toBeNull(), { timeout: 30_000 });
  web.pages['/2'] = 'Two';
  return { ...upkeep, held, id, readJob };
}

test('two servers share a job, and each app is visited once', async () => {
  const { plaza, web, admin } = await startUpkeep({});
  const twin = await startSite(plaza.variables);
  const paths = times(40, (index) => `/${index}`);
  for (const path of paths) await plaza.app({ link: web.at(path) });
  await admin.startUpkeepJob({ chore: 'links' });
  await Promise.all([plaza, twin, plaza, twin].map(finishJobs));
  expect(web.requests.map(({ url }) => url).sort()).toEqual(paths.sort());
  expect((await admin.listUpkeepJobs()).data).toMatchObject([
    { state: 'done', doneCount: 40, failedCount: 40 },
  ]);
});

test('a stopped job keeps what it did, and writes nothing more', async () => {
  const { plaza, admin, held, id, readJob, healthOf } = await startHalfDoneJob();
  const stopped = await admin.stopUpkeepJob({ id });
  await held.answer();
  await finishJobs(plaza);
  expect(stopped).toMatchObject({ state: 'stopped', total: 3 });
  expect(await readJob()).toEqual(stopped);
  expect((await healthOf({ applicationId: 2 })).link).toBeNull();
});

test('shutdown does not wait for a slow site, and the next server carries on at once', async () => {
  const { plaza, web, readJob } = await startHalfDoneJob();
  await plaza.site.fetcher.close();
  await plaza.site.background.settled();
  expect(await readJob()).toMatchObject({ state: 'running', failedCount: 0 });
  await finishJobs(await startSite(plaza.variables));
  expect(await readJob()).toMatchObject({ state: 'done', doneCount: 3, failedCount: 0 });
  expect(web.requests.filter(({ url }) => url === '/1')).toHaveLength(1);
});

test('a job is taken from a server that has gone silent, whose late results then count for nothing', async () => {
  const { plaza, held, readJob } = await startHalfDoneJob();
  const twin = await startSite(plaza.variables);
  await finishJobs(twin);
  expect((await readJob()).state).toBe('running');
  twin.advance(2 * MINUTE);
  await finishJobs(twin);
  expect((await readJob()).state).toBe('done');
  await held.answer();
  await plaza.site.background.settled();
  expect(await readJob()).toMatchObject({ state: 'done', doneCount: 3 });
});

test('a backup holds what upkeep knows and has yet to do, and a deleted app does not hold its job up', async () => {
  const { plaza, web, admin, run } = await startUpkeep({});
  const apps = await Promise.all(times(3, () => plaza.app({ link: web.at('/'), feedUrl: web.at('/feed') })));
  await run('links');
  await run('feeds');
  await admin.startUpkeepJob({ chore: 'links' });
  await admin.mergeApp({ applicationId: apps[0].applicationId, intoId: apps[1].applicationId });
  await expectFaithfulCopy(plaza, await startSite());
  await finishJobs(plaza);
  expect((await admin.listUpkeepJobs()).data[0]).toMatchObject({ state: 'done', total: 3, doneCount: 3 });
});
