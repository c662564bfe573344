import { expect, test } from 'vitest';
import { DAY } from '../../platform/time';
import { eventually, listenTo } from '../../test-support/events';
import { startSite } from '../../test-support/site';

async function startWithAudience() {
  const plaza = await startSite();
  const [owner, fan, follower, stranger] = [
    await plaza.publisher(),
    await plaza.user(),
    await plaza.user(),
    await plaza.user(),
  ];
  const { applicationId: id } = await plaza.app({ title: 'Margin' }, owner);
  await owner.createRelease({ id, version: 'before' });
  plaza.advance(DAY);
  const onApp = { targetType: 'app', targetId: id };
  for (const user of [fan, follower]) await user.addRecord({ ...onApp, recordType: 'favorite' });
  await follower.follow(owner);
  await stranger.addRecord({ ...onApp, recordType: 'like' });
  return { plaza, owner, fan, follower, stranger, id };
}

const updatesOf = async (user) => [
  (await user.getUnreadCounts()).updates,
  ...(await user.listUpdates()).data.map(
    ({ app, release, isRead }) => `${app.title} ${release.version}${isRead ? '' : ' new'}`,
  ),
];

test('a release is news, once, to those who favourited or followed before its date', async () => {
  const { plaza, owner, fan, follower, stranger, id } = await startWithAudience();
  await owner.createRelease({ id, version: 'backdated', releasedAt: plaza.timeIn(-1) });
  const first = await owner.createRelease({ id, version: '2' });
  await owner.createRelease({ id: (await plaza.app({ title: 'Other' }, owner)).applicationId, version: '1' });
  expect(await updatesOf(fan)).toEqual([1, 'Margin 2 new']);
  expect(await updatesOf(follower)).toEqual([2, 'Other 1 new', 'Margin 2 new']);
  expect(await updatesOf(stranger)).toEqual([0]);

  await follower.markUpdatesRead({ upToId: first.id });
  expect(await updatesOf(follower)).toEqual([1, 'Other 1 new', 'Margin 2']);
  await fan.markUpdatesRead({ upToId: 1000 });
  await fan.markUpdatesRead({ upToId: 1 });
  await owner.createRelease({ id, version: '3' });
  expect(await updatesOf(fan)).toEqual([1, 'Margin 3 new', 'Margin 2']);

  await (await plaza.admin()).adminUpdateApp({ applicationId: id, isActive: false });
  expect(await updatesOf(fan)).toEqual([0]);
});

test('announcing writes no row for anyone, and reaches only the open pages that it concerns', async () => {
  const { plaza, owner, fan, stranger, id } = await startWithAudience();
  const url = await plaza.listen();
  const [atFan, atStranger] = [await listenTo(url, fan), await listenTo(url, stranger)];
  const rowCounts = async () => Object.values(await plaza.dump(['releases'])).map(({ length }) => length);
  const before = await rowCounts();
  await owner.createRelease({ id, version: '2' });
  await eventually(() => expect(atFan.heard('unread')).toMatchObject([{ updates: 1 }]));
  expect(await rowCounts()).toEqual(before);
  expect(atStranger.heard('unread')).toEqual([]);
});
