import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importInto } from '../../test-support/sheets';
import { column, startSite, times } from '../../test-support/site';

const lists = {
  platform: 'platforms',
  pricing: 'pricing',
  license: 'licenses',
  tag: 'tags',
  alternativeTo: 'alternativeTo',
};
const values = {
  platform: ['web', 'ios', 'android'],
  pricing: ['free', 'paid'],
  license: ['MIT', 'ISC'],
  tag: ['notes', '笔记', 'c++'],
  alternativeTo: ['Evernote', 'Notion'],
};
const oneOf = (items) => fc.option(fc.constantFrom(...items), { nil: undefined, freq: 2 });

test('any mix of filters gives the apps that have them all, and each count is what choosing it would give', async () => {
  const plaza = await startSite();
  const [admin, owner] = [await plaza.admin(), await plaza.publisher()];
  const parentId = await plaza.categoryId();
  const child = await admin.createCategory({ name: 'Child', parentId });
  const categoryIds = [
    parentId,
    child.categoryId,
    (await admin.createCategory({ name: 'Other' })).categoryId,
  ];
  const listing = fc.record({
    ...Object.fromEntries(Object.entries(values).map(([kind, all]) => [lists[kind], fc.subarray(all)])),
    pricing: fc.constantFrom(...values.pricing, null),
    title: fc.constantFrom('Red fox', 'Blue fox'),
    categoryId: fc.constantFrom(...categoryIds),
    publisherId: fc.constantFrom(owner.publisherId, null),
    isActive: fc.constantFrom(true, true, false),
  });
  const apps = [];
  for (const fields of fc.sample(listing, { seed: 1, numRuns: 40, unbiased: true }))
    apps.push(await plaza.app(fields));
  const matching = ({ keyword, categoryId, publisherId, ...chosen }) =>
    apps.filter(
      (app) =>
        app.isActive &&
        app.title.toLowerCase().includes(keyword ?? '') &&
        (!categoryId || [app.categoryId, app.category.parentId].includes(categoryId)) &&
        (!publisherId || app.publisherId === publisherId) &&
        Object.entries(chosen).every(([kind, value]) => !value || [app[lists[kind]]].flat().includes(value)),
    );

  const filters = fc.record({
    ...Object.fromEntries(Object.entries(values).map(([kind, all]) => [kind, oneOf(all)])),
    keyword: oneOf(['red']),
    categoryId: oneOf(categoryIds),
    publisherId: oneOf([owner.publisherId]),
  });
  for (const filter of [{}, ...fc.sample(filters, { seed: 2, numRuns: 80, unbiased: true })]) {
    const expected = matching(filter)
      .map(({ applicationId }) => applicationId)
      .reverse();
    const page = await owner.listApps({ ...filter, pageSize: 2 });
    expect([page.total, await column(page, 'applicationId')]).toEqual([
      expected.length,
      expected.slice(0, 2),
    ]);
    for (const [kind, offered] of Object.entries(await owner.getAppFacets(filter))) {
      const counts = values[kind].map((value) => [value, matching({ ...filter, [kind]: value }).length]);
      expect(Object.fromEntries(offered.map(({ value, count }) => [value, count]))).toEqual(
        Object.fromEntries(counts.filter(([, count]) => count > 0)),
      );
    }
  }
});

test('a tag is one whatever its case or width, matches whole, and follows edits and takedowns', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const [first, second] = [
    await plaza.app({ tags: ['Notes', 'notes'] }),
    await plaza.app({ tags: ['ＮＯＴＥＳ'] }),
  ];
  await plaza.app({ title: 'Notes', tags: ['note'] });
  expect((await admin.getAppFacets()).tag).toMatchObject([{ count: 2 }, { value: 'note', count: 1 }]);
  expect((await admin.listApps({ tag: 'notes', platform: '' })).total).toBe(2);
  expect((await admin.adminListApps({ tag: 'notes', sort: 'title' })).total).toBe(2);

  await admin.adminUpdateApp({ applicationId: first.applicationId, tags: [] });
  await admin.moderateItem({
    targetType: 'app',
    targetId: second.applicationId,
    moderation: 'removed',
    reason: 'R',
  });
  expect((await admin.getAppFacets()).tag).toEqual([{ value: 'note', count: 1 }]);
  expect((await admin.listApps({ tag: 'notes' })).total).toBe(0);
  expect((await admin.getAppFacets({ license: 'never given' })).tag).toEqual([]);
});

test('only the commonest tags are offered, and the chosen one', async () => {
  const plaza = await startSite();
  const common = Array.from({ length: 30 }, (_, n) => `t${n}`);
  for (const tags of [common, [...common, 'rare']]) await plaza.app({ tags });
  const offered = async (filter) => (await plaza.guest().getAppFacets(filter)).tag.map(({ value }) => value);
  expect([await offered({}), await offered({ tag: 'rare' })]).toEqual([common, [...common, 'rare']]);
});

test('a filter with thousands of apps pages in order, and leaves the hidden ones out', async () => {
  const plaza = await startSite();
  const rows = times(
    2400,
    (index) => `App ${index + 1},app${index}.example,Tools,${index % 10 ? 'web' : 'ios'}`,
  );
  await importInto(plaza, ['title,link,category,platforms', ...rows].join('\n'));
  await (await plaza.admin()).bulkUpdateApps({ ids: [2399], isActive: false });
  const filter = { platform: 'web', sort: 'newest', pageSize: 8 };
  const first = await plaza.guest().listApps(filter);
  expect(first).toMatchObject({
    total: 2159,
    data: [2400, 2398, 2397, 2396, 2395, 2394, 2393, 2392].map((id) => ({ applicationId: id })),
  });
  expect(
    (await column(plaza.guest().listApps({ ...filter, cursor: first.nextCursor }), 'applicationId'))[0],
  ).toBe(2390);
  expect((await plaza.guest().getAppFacets(filter)).platform).toEqual([
    { value: 'web', count: 2159 },
    { value: 'ios', count: 240 },
  ]);
});
