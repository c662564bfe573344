import { expect, test } from 'vitest';
import { checkSite } from '../../operations/integrity/check';
import { column, startSite } from '../../test-support/site';
import { keepCards } from './kept-cards';
import { listPublicApps } from './public-queries';

async function startTwoServers() {
  const first = await startSite();
  const second = await startSite(first.variables);
  const owner = await first.publisher();
  const { applicationId, categoryId } = await first.app({ title: 'Weather' }, owner);
  return { first, owner, applicationId, categoryId, admin: await first.admin(), guest: second.guest() };
}

test('a card shows each change at once, whichever server made it', async () => {
  const { first, owner, admin, guest, applicationId, categoryId } = await startTwoServers();
  const user = await first.user();
  const target = { targetType: 'app', targetId: applicationId };
  const { categoryId: parentId } = await admin.createCategory({ name: 'Parent' });
  const changes = {
    title: () => admin.adminUpdateApp({ applicationId, title: 'Rain' }),
    like: () => user.addRecord({ recordType: 'like', ...target }),
    rating: () => user.rateApp({ id: applicationId, rating: 4 }),
    comment: () => user.createComment({ ...target, content: 'Good' }),
    release: () => owner.createRelease({ id: applicationId, version: '1' }),
    "the release's version": () => first.query(`update releases set version = '1.1'`),
    "the publisher's name": () => first.query(`update publishers set name = 'Cloud'`),
    "the publisher's avatar": () =>
      first.query(`update publishers set "avatarUrl" = 'https://a.example/a.png'`),
    "the category's name": () => admin.updateCategory({ categoryId, name: 'Sky' }),
    "the category's second name": () => admin.updateCategory({ categoryId, altName: '天空' }),
    "the category's parent": () => admin.updateCategory({ categoryId, parentId }),
    'an account that goes': () => user.deleteMyAccount(),
  };
  for (const [name, change] of Object.entries(changes)) {
    const [before] = (await guest.listApps()).data;
    await change();
    const [after] = (await guest.listApps()).data;
    expect(after, name).not.toEqual(before);
    expect(await guest.getApp({ id: applicationId }), name).toMatchObject(after);
  }
});

test('a takedown on one server empties the lists of another at once', async () => {
  const { owner, admin, guest, categoryId } = await startTwoServers();
  const totals = () =>
    Promise.all(
      [{}, { categoryId }, { keyword: 'weather' }, { keyword: 'wether' }].map(async (input) => {
        const { data, total } = await guest.listApps(input);
        return [data.length, total];
      }),
    );
  expect(await totals()).toEqual(Array(4).fill([1, 1]));
  await admin.setPublisherStatus({ id: owner.publisherId, status: 'suspended', reason: 'Spam' });
  expect(await totals()).toEqual(Array(4).fill([0, 0]));
});

test('a card outlasts visits and writes to other things', async () => {
  const { first, owner, applicationId } = await startTwoServers();
  const { database } = first.site;
  const writeCards = keepCards();
  const read = async () => {
    const { data } = await listPublicApps(database.reader, { sort: 'newest', page: 1, pageSize: 20 });
    return (await writeCards(database.reader, data)).at(-1);
  };
  const kept = await read();
  const user = await first.user();
  await user.countVisit({ targetType: 'app', targetId: applicationId });
  await database.flushTallies();
  await user.ratePublisher({ id: owner.publisherId, rating: 5 });
  await first.app();
  expect(await read()).toBe(kept);
});

test('text that looks like the frame of a reply stays text', async () => {
  const plaza = await startSite();
  const titles = ['"data":[', '天气 ]}'];
  for (const title of titles) await plaza.app({ title });
  expect(await column(plaza.guest().listApps({ sort: 'newest' }), 'title')).toEqual(titles.toReversed());
});

test('plaza check names a stamp that nothing renews any more', async () => {
  const plaza = await startSite();
  const isPostgres = plaza.site.database.reader.dialect.name === 'postgres';
  await plaza.query(`drop trigger apps_stamp_update${isPostgres ? ' on apps' : ''}`);
  expect((await checkSite(plaza.site)).database[0]).toBe('the trigger apps_stamp_update is missing');
});
