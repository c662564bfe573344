import { schemas } from '@plaza/shared-api/schemas';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { column, outcome, startSite, times } from '../test-support/site';
import { tourOf } from '../test-support/tour';
import { buildWorld } from '../test-support/world';

async function scroll(read, between = async () => {}) {
  const rows = [];
  for (let cursor: unknown; cursor !== null; ) {
    const page = await read({ cursor, pageSize: 7 });
    rows.push(...page.data);
    cursor = page.nextCursor;
    await between();
  }
  return rows;
}

test('50 rows that share a time and a sort order each appear once, by page and by cursor', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  for (let count = 0; count < 50; count++) await plaza.app({ title: 'Same' });
  const ids = times(50, (index) => 50 - index);
  for (const query of [{ sort: 'featured' }, { sort: 'popular' }, { sort: 'newest' }, { keyword: 'same' }]) {
    expect(
      (await scroll((paging) => admin.listApps({ ...query, ...paging }))).map((app) => app.applicationId),
    ).toEqual(ids);
  }
  for (const [name, query] of [
    ['listApps', {}],
    ['adminListApps', { sort: 'createdAt', order: 'desc' }],
    ['adminListApps', { sort: 'title', order: 'desc' }],
  ]) {
    const pages = await Promise.all(
      times(8, (index) => column(admin[name]({ ...query, page: index + 1, pageSize: 7 }), 'applicationId')),
    );
    expect(pages.flat()).toEqual(ids);
  }
  expect(await admin.listApps()).toMatchObject({ total: 50, page: 1, pageSize: 20 });
  await expect(admin.listApps({ pageSize: 101 })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('100'),
  });
});

test('a feed that gains and loses rows while it is scrolled shows no repeat and no gap', async () => {
  const owner = await (await startSite()).publisher();
  for (let count = 0; count < 20; count++) await owner.createPost({ title: 'Old' });
  let shown = 20;
  const rows = await scroll(owner.listPosts, async () => {
    await owner.createPost({ title: 'New' });
    await owner.createPost({ title: 'New' });
    await owner.deletePost({ id: shown-- });
  });
  expect(rows.map(({ id }) => id)).toEqual(times(20, (index) => 20 - index));
});

test('any cursor is followed or refused, and never breaks a list', async () => {
  const user = await (await startSite()).publisher();
  const numbers = fc.array(
    fc.oneof(fc.integer(), fc.bigInt(), fc.constantFrom(-9999999999999, 9999999999999, 'NaN')),
    { maxLength: 3 },
  );
  const cursors = fc.oneof(
    fc.string({ unit: 'binary' }),
    numbers.map((list) => Buffer.from(list.join()).toString('base64url')),
  );
  const lists = fc.constantFrom(
    'listApps',
    'listPublishers',
    'listSystemMessages',
    'listMyInteractions',
    'listUserChats',
  );
  await fc.assert(
    fc.asyncProperty(lists, cursors, async (name, cursor) => {
      expect(await outcome(user[name]({ cursor }))).toMatch(/^(OK|INVALID_INPUT)$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('no list runs a query for each row', async () => {
  const plaza = await startSite();
  const world = await buildWorld(plaza);
  const { admin, owner, reader, publisherId, onApp } = world;
  for (let count = 0; count < 6; count++) {
    const other = await plaza.publisher();
    await plaza.app({}, owner);
    const post = await owner.createPost({ title: 'Post' });
    await reader.addRecord({ recordType: 'like', targetType: 'content', targetId: post.id });
    await Promise.all([
      other.follow({ publisherId }),
      reader.follow(other),
      other.ratePublisher({ id: publisherId, rating: 3 }),
      reader.ratePublisher({ id: other.publisherId, rating: 3 }),
      other.sendToPublisher({ publisherId, content: 'Hi' }),
      reader.sendToPublisher({ publisherId: other.publisherId, content: 'Hi' }),
      other.createComment({ ...onApp, content: 'Hi' }),
      other.applyAsPublisher({ name: other.name, summary: 'Edit' }),
      reader.report({ targetType: 'user', targetId: other.userId, reason: 'spam' }),
      admin.sendSystemMessage({ title: 'T', content: 'C', audience: 'all' }),
    ]);
  }
  const lists = (await tourOf(plaza, world)).filter(({ name }) => schemas[name].paged);
  const queries = vi.spyOn(plaza.site.database.reader.getExecutor(), 'executeQuery');
  for (const { name, agent, input } of lists) {
    const { keyword: _keyword, ids: _ids, ...filter } = input;
    queries.mockClear();
    await agent[name]({ ...filter, pageSize: 100 });
    // The sign-in, the subject, the rows and their total.
    expect(queries.mock.calls.length, name).toBeLessThanOrEqual(4);
    expect(queries, name).toHaveBeenCalled();
  }
});
