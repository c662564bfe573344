import { expect, test } from 'vitest';
import { column, outcome, startSite } from '../../test-support/site';

const shelvesOf = async (plaza) =>
  (await plaza.guest().listShelves()).map(
    ({ id, apps }) => `${id}: ${apps.map(({ title }) => title).join(' ')}`,
  );

test('a collection shows its public apps in order, and is left out once it has none', async () => {
  const plaza = await startSite();
  const ops = await plaza.staff('ops');
  const [a, b, c] = [
    await plaza.app({ title: 'A' }),
    await plaza.app({ title: 'B' }),
    await plaza.app({ title: 'C', isActive: false }),
  ].map(({ applicationId }) => applicationId);
  const { id, version } = await ops.createCollection({
    title: 'Picks',
    titleZh: '精选',
    applicationIds: [b, c, a, b],
  });
  expect(await ops.getCollection({ id })).toMatchObject({
    titleZh: '精选',
    appCount: 2,
    apps: [{ title: 'B' }, { title: 'A' }],
  });
  expect(await outcome(ops.updateCollection({ id, applicationIds: [a, 99] }))).toBe('INVALID_INPUT');

  await ops.updateCollection({ id, version, applicationIds: [c, a] });
  expect(await outcome(ops.updateCollection({ id, version, title: 'Stale' }))).toBe('STALE_VERSION');
  await ops.adminDeleteApp({ applicationId: a });
  expect((await ops.adminGetCollection({ id })).applicationIds).toEqual([c]);
  expect([await column(ops.listCollections(), 'id'), await shelvesOf(plaza)]).toEqual([[], ['newest: B']]);

  await ops.updateCollection({ id, isActive: false });
  expect(await outcome(ops.getCollection({ id }))).toBe('NOT_FOUND');
});

test('ops order and switch the shelves, and an automatic one holds only apps that belong', async () => {
  const plaza = await startSite();
  const [ops, user] = [await plaza.staff('ops'), await plaza.user()];
  expect(await shelvesOf(plaza)).toEqual([]);
  const [good, poor] = [await plaza.app({ title: 'Good' }), await plaza.app({ title: 'Poor' })].map(
    (app) => app.applicationId,
  );
  await user.rateApp({ id: good, rating: 5 });
  await user.rateApp({ id: poor, rating: 2 });
  await ops.createRelease({ id: poor, version: '1' });
  await ops.createCollection({ title: 'One', applicationIds: [good] });
  expect(await shelvesOf(plaza)).toEqual([
    'collection-1: Good',
    'updated: Poor',
    'rating: Good',
    'newest: Poor Good',
  ]);

  await ops.reorderShelves({ ids: ['rating', 'newest'] });
  await ops.switchShelf({ id: 'newest', isOnHome: false });
  await ops.createCollection({ title: 'Two', applicationIds: [poor] });
  await ops.createCollection({ title: 'Aside', applicationIds: [poor], isOnHome: false });
  expect(await shelvesOf(plaza)).toEqual([
    'collection-2: Poor',
    'rating: Good',
    'collection-1: Good',
    'updated: Poor',
  ]);
  expect(await ops.adminListShelves()).toHaveLength(6);
  expect(await outcome(ops.reorderShelves({ ids: ['collection-9'] }))).toBe('NOT_FOUND');
});
