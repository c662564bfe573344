import { expect, test, vi } from 'vitest';
import { startSite } from '../test-support/site';
import { createStore } from '../test-support/store';

/** Ops make these by hand, so they stay small. */
const SMALL_TABLES = ['categories', 'watchedWords'];

/** Reading a whole table or index, or every public row, where a search of an index would do. */
function wastefulSteps(plan) {
  const isSorted = plan.some((step) => step.includes('TEMP B-TREE'));
  const isFiltered = plan.some((step) => step.startsWith('LIST SUBQUERY'));
  return plan.filter((step) => {
    const [, scanned] = /^SCAN (\w+)(?!.*(VIRTUAL TABLE|CONSTANT ROWS|VALUES CLAUSE))/.exec(step) ?? [];
    if (scanned) return ![...SMALL_TABLES, 'page', 'updates', 'CONSTANT'].includes(scanned);
    return /\(isPublic=\?\)$/.test(step) && (isSorted || isFiltered);
  });
}

/** SQLite plans without statistics, so an empty site shows the plans of a full one. */
async function startWatchedSite() {
  const plaza = await startSite(await createStore({ isPostgres: false }));
  const { reader } = plaza.site.database;
  const prototype = Object.getPrototypeOf(Object.getPrototypeOf(reader.getExecutor()));
  async function plansOf(work) {
    const queries = vi.spyOn(prototype, 'executeQuery');
    await work();
    const ran = queries.mock.calls
      .map(([query]) => query)
      .filter(({ sql }) => /^(select|insert|update|delete)/.test(sql));
    queries.mockRestore();
    const explained = await Promise.all(
      ran.map((query) => reader.executeQuery({ ...query, sql: `explain query plan ${query.sql}` })),
    );
    return explained.map(({ rows }) => rows.map(({ detail }) => detail));
  }
  return { plaza, plansOf };
}

test('no hot call scans a table', async () => {
  const { plaza, plansOf } = await startWatchedSite();
  const [owner, user] = [await plaza.publisher(), await plaza.user()];
  const { publisherId } = owner;
  const [{ applicationId, categoryId }] = [
    await plaza.app({ title: 'Weather one', platforms: ['web'] }, owner),
    await plaza.app({ title: 'Weather two', platforms: ['web'] }, owner),
  ];
  const admin = await plaza.admin();
  const { categoryId: parentId } = await admin.createCategory({ name: 'Parent' });
  await admin.updateCategory({ categoryId, parentId });
  await user.follow({ publisherId });
  for (const version of ['1', '2']) await owner.createRelease({ id: applicationId, version });
  for (const title of ['One', 'Two']) await owner.createPost({ title });
  /** Two pages of one row, so that the total and the cursor are planned too. */
  const twoPages = async (list, input = {}) =>
    list({ ...input, cursor: (await list({ ...input, pageSize: 1 })).nextCursor });

  const calls = {
    app: () => user.getApp({ id: applicationId }),
    publisher: () => user.getPublisher({ id: publisherId }),
    ...Object.fromEntries(
      ['featured', 'popular', 'newest', 'rating', 'updated'].flatMap((sort) => [
        [`apps, ${sort}`, () => twoPages(user.listApps, { sort })],
        [`category, ${sort}`, () => twoPages(user.listApps, { sort, categoryId })],
        [`search, ${sort}`, () => twoPages(user.listApps, { sort, keyword: 'weather' })],
        [`parent category, ${sort}`, () => twoPages(user.listApps, { sort, categoryId: parentId })],
        [`filtered, ${sort}`, () => twoPages(user.listApps, { sort, categoryId, platform: 'web' })],
      ]),
    ),
    "a publisher's apps": () => twoPages(user.listApps, { publisherId }),
    'top publishers': () => user.listPublishers({ sort: 'rating' }),
    feed: () => twoPages(user.listPosts),
    'followed feed': () => twoPages(user.listPosts, { following: true }),
    rate: () => user.ratePublisher({ id: publisherId, rating: 5, comment: 'Good' }),
    ratings: () => user.listRatings({ id: publisherId, sort: 'helpful' }),
    'rate an app': () => user.rateApp({ id: applicationId, rating: 5 }),
    "an app's ratings": () => user.listAppRatings({ id: applicationId, sort: 'helpful' }),
    release: () => owner.createRelease({ id: applicationId, version: '3' }),
    releases: () => twoPages(user.listReleases, { id: applicationId }),
    updates: () => twoPages(user.listUpdates),
    like: () => user.addRecord({ recordType: 'like', targetType: 'app', targetId: applicationId }),
    comments: () => user.listComments({ targetType: 'app', targetId: applicationId }),
    visit: () => user.countVisit({ targetType: 'app', targetId: applicationId }),
    send: () => user.sendToPublisher({ publisherId, content: 'Hi', clientId: 'a' }),
    messages: () => user.listUserMessages({ publisherId }),
    chats: () => user.listUserChats(),
    inbox: () => owner.listPublisherChats(),
    unread: () => owner.getUnreadCounts(),
  };
  for (const [name, call] of Object.entries(calls)) {
    const plans = await plansOf(call);
    expect(plans, name).not.toEqual([]);
    expect.soft(plans.flatMap(wastefulSteps), name).toEqual([]);
  }
});

test("the console's lookups read no whole table", async () => {
  const { plaza, plansOf } = await startWatchedSite();
  const [admin, user] = [await plaza.admin(), await plaza.user('Annabel')];
  const { publisherId } = await plaza.publisher('Lantern Studio', { website: 'https://lantern.example' });
  await user.ratePublisher({ id: publisherId, rating: 5, comment: 'Bright' });
  const applicant = await plaza.applicant('Lantern Studios', { website: 'https://lantern.example' });
  const calls = {
    user: () => admin.adminListUsers({ keyword: 'nabe', pageSize: 1 }),
    'user, by two letters': () => admin.adminListUsers({ keyword: 'na', pageSize: 1 }),
    'words in reviews': () => admin.adminListRatings({ keyword: 'right', pageSize: 1 }),
    'warning signs': () => admin.getApplicationDossier({ id: applicant.publisherId }),
  };
  for (const [name, call] of Object.entries(calls)) {
    const steps = (await plansOf(call)).flatMap(wastefulSteps);
    expect
      .soft(
        steps.filter((step) => /users|ratings|publishers/.test(step)),
        name,
      )
      .toEqual([]);
  }
  // The page walks back from the newest review and stops when it is full. The total must not walk on.
  const plans = await plansOf(() => admin.adminListRatings({ about: 'all', pageSize: 1 }));
  expect(plans.flatMap(wastefulSteps).sort()).toEqual(['SCAN ratingTotals', 'SCAN ratings']);
});

test('the check sees a scan', async () => {
  const { plaza, plansOf } = await startWatchedSite();
  const plans = await plansOf(() =>
    plaza.site.database.reader.selectFrom('apps').selectAll().where('summary', '=', 'x').execute(),
  );
  expect(plans.flatMap(wastefulSteps)).toEqual(['SCAN apps']);
});
