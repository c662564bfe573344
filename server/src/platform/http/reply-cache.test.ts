import { expect, test } from 'vitest';
import { column, startSite } from '../../test-support/site';
import { createReplyCache } from './reply-cache';

test('a kept list is read afresh after a write on any server', async () => {
  const first = await startSite();
  const second = await startSite(first.variables);
  const { applicationId } = await first.app({ title: 'Before' });
  const [ops, guest] = [await first.admin(), second.guest()];
  for (const title of ['One', 'Two', 'Three']) {
    await guest.listApps();
    await ops.adminUpdateApp({ applicationId, title });
    expect(await column(guest.listApps(), 'title')).toEqual([title]);
    expect(await column(ops.listApps(), 'title')).toEqual([title]);
  }
});

test('a body is kept for its address alone, until the version changes or the cache is full', async () => {
  let [version, made] = ['1', 0];
  const cache = createReplyCache(async () => version, 25_000);
  const ask = async (address) => (await cache(address, async () => Buffer.alloc(10_000, ++made)))[0];
  expect([await ask('/a'), await ask('/b'), await ask('/a')]).toEqual([1, 2, 1]);
  version = '2';
  expect([await ask('/a'), await ask('/b'), await ask('/a')]).toEqual([3, 4, 3]);
  expect([await ask('/c'), await ask('/a')]).toEqual([5, 6]);
});

test('a body that a write overtook while it was being made is not served after that write', async () => {
  let version = '1';
  const cache = createReplyCache(async () => version);
  const ask = async (text) => String(await cache('/a', async () => Buffer.from(text)));
  await cache('/a', async () => {
    version = '2';
    await ask('new');
    return Buffer.from('old');
  });
  expect(await ask('newer')).toBe('new');
});
