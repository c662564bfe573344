import { expect, test, vi } from 'vitest';
import { checkSite } from '../../operations/integrity/check';
import { column, startSite } from '../../test-support/site';
import { createKept } from './kept';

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

test('a list shows each change at once, whichever server made it', async () => {
  const { first, admin, guest, applicationId, categoryId } = await startTwoServers();
  const { applicationId: otherId } = await first.app({ title: 'Clock' });
  const { categoryId: parentId } = await admin.createCategory({ name: 'Parent' });
  const edit = (changes) => () => admin.adminUpdateApp({ applicationId, ...changes });
  const set = (assignment) => () => first.query(`update apps set ${assignment} where id = ${applicationId}`);
  const synonym = { term: 'forecast', meanings: ['weather'] };
  const changes = [
    [{}, () => first.app()],
    [{}, set('"displayOrder" = -1')],
    [{ tag: 'sky' }, edit({ tags: ['sky'] })],
    [{ sort: 'updated' }, () => admin.createRelease({ id: applicationId, version: '1' })],
    [{ verified: true }, set(`"verifiedDomain" = 'example.com'`)],
    [{ keyword: 'forecast' }, () => admin.createSynonym(synonym)],
    [{ keyword: 'forecast' }, () => first.query(`update synonyms set meanings = '["clock"]'`)],
    [{ keyword: 'forecast' }, () => first.query('delete from synonyms')],
    [{ keyword: 'gadgets' }, () => admin.updateCategory({ categoryId, name: 'Gadgets' })],
    [{ categoryId: parentId }, () => admin.updateCategory({ categoryId, parentId })],
    [{ categoryId }, set(`"categoryId" = ${parentId}`)],
    [{}, () => admin.adminDeleteApp({ applicationId: otherId })],
  ];
  for (const [input, change] of changes) {
    const read = async () => {
      const { data, total } = await guest.listApps(input);
      expect(data).toHaveLength(total);
      return data.map((app) => app.applicationId);
    };
    const before = await read();
    await change();
    expect(await read(), String(change)).not.toEqual(before);
  }
});

test('a list and a card outlast visits and what users write, but a read that failed is not kept', async () => {
  const { first, owner, applicationId } = await startTwoServers();
  const { applicationId: otherId } = await first.app();
  const { database } = first.site;
  const kept = createKept();
  const read = vi.fn(async () => ({ data: [applicationId] })).mockRejectedValueOnce(new Error('Away'));
  const readCard = async () => {
    const { data } = await kept.list(database.reader, { sort: 'newest' }, read);
    return (await kept.cards(database.reader, data))[0];
  };
  await expect(readCard()).rejects.toThrow('Away');
  const card = await readCard();
  const user = await first.user();
  await user.countVisit({ targetType: 'app', targetId: applicationId });
  await database.flushTallies();
  await user.ratePublisher({ id: owner.publisherId, rating: 5 });
  await user.rateApp({ id: otherId, rating: 5 });
  expect(await readCard()).toBe(card);
  expect(read).toHaveBeenCalledTimes(2);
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
  await plaza.query(`drop trigger apps_update_stamps_card${isPostgres ? ' on apps' : ''}`);
  expect((await checkSite(plaza.site)).database[0]).toBe('the trigger apps_update_stamps_card is missing');
});
