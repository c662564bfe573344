import { expect, test, vi } from 'vitest';
import { eventually } from '../../test-support/events';
import { outcome, startSite, times } from '../../test-support/site';
import { createLogger } from '../log';
import { SECOND } from '../time';
import { createTallyBuffer, tallyOf } from './tallies';

async function startWithApp() {
  const plaza = await startSite();
  const { applicationId } = await plaza.app();
  const visit = () => plaza.guest().countVisit({ targetType: 'app', targetId: applicationId });
  const stored = async () =>
    (await plaza.site.database.reader.selectFrom('apps').select('popularity').execute())[0].popularity;
  return { plaza, visit, stored };
}

test('visits are written by themselves, and those of two servers add up', async () => {
  const { plaza, visit, stored } = await startWithApp();
  const other = (await startSite(plaza.variables)).guest();
  await Promise.all([
    ...times(30, visit),
    ...times(20, () => other.countVisit({ targetType: 'app', targetId: 1 })),
  ]);
  await eventually(async () => expect(await stored()).toBe(50));
});

test('a visit does not wait for a long write, and a read of the figures waits only a moment', async () => {
  const { plaza, visit, stored } = await startWithApp();
  const admin = await plaza.admin();
  let finish: () => void;
  const long = plaza.site.database.write(async (tx) => {
    await tx.updateTable('apps').set({ title: 'Busy' }).execute();
    await new Promise((resolve) => {
      finish = resolve;
    });
  });
  await vi.waitUntil(() => finish, { timeout: 30_000 });
  expect(await outcome(visit())).toBe('OK');

  const ticking = setInterval(() => plaza.advance(SECOND), 20);
  expect((await admin.getDashboard()).totals.visits).toBe(0);
  clearInterval(ticking);
  finish();
  await long;
  expect([(await admin.getDashboard()).totals.visits, await stored()]).toEqual([1, 1]);
});

test('tallies whose write fails are kept, and those of a transaction that fails are not', async () => {
  const { database } = (await startSite()).site;
  const counter = vi.fn().mockRejectedValueOnce(new Error('Away'));
  const refused = database.write(async (tx) => {
    tx.tally([tallyOf(counter, { id: 1 }, 100)]);
    throw new Error('Refused');
  });
  await expect(refused).rejects.toThrow('Refused');
  for (const amount of [2, 3]) {
    await database.tally([tallyOf(counter, { id: 1 }, amount)]);
    await database.flushTallies();
  }
  expect(counter.mock.lastCall[1]).toEqual([{ id: 1, amount: 5 }]);
});

test('lists by popularity flush at most once a second', async () => {
  const { plaza, visit } = await startWithApp();
  const flushes = vi.spyOn(plaza.site.database, 'flushTallies');
  const browse = () =>
    Promise.all(times(10, () => visit().then(() => plaza.guest().listApps({ sort: 'popular' }))));
  await browse();
  plaza.advance(SECOND);
  await browse();
  expect(flushes).toHaveBeenCalledTimes(2);
});

test('tallies whose commit is in doubt are not written again', async () => {
  const counter = vi.fn();
  const lostReply = async (work) => {
    await work({});
    throw new Error('Connection terminated');
  };
  const buffer = createTallyBuffer(lostReply, () => new Date(0), createLogger('silent'));
  buffer.add([tallyOf(counter, { id: 1 })]);
  await buffer.flushUnlessBusy();
  await buffer.close();
  expect(counter).toHaveBeenCalledTimes(1);
});

test('a flush that fails midway goes on with just the rest', async () => {
  const counter = vi.fn().mockResolvedValueOnce().mockRejectedValueOnce(new Error('Away'));
  const buffer = createTallyBuffer(
    (work) => work({}),
    () => new Date(0),
    createLogger('silent'),
  );
  buffer.add(times(1200, (id) => tallyOf(counter, { id })));
  await buffer.flushUnlessBusy();
  await buffer.close();
  const written = counter.mock.calls.toSpliced(1, 1).flatMap(([, sums]) => sums.map(({ id }) => id));
  expect(written.sort((a, b) => a - b)).toEqual(times(1200, (id) => id));
});
