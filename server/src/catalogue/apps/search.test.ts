import { expect, test } from 'vitest';
import { keepTime } from '../../housekeeping';
import { siteWith } from '../../test-support/search';
import { csvOfApps, importInto } from '../../test-support/sheets';

async function startCatalogue() {
  const { plaza, find } = await siteWith([]);
  const admin = await plaza.admin();
  const parent = await admin.createCategory({ name: 'Leisure', altName: '休闲' });
  const { categoryId } = await admin.createCategory({ name: 'Puzzles', parentId: parent.categoryId });
  const { id: publisherId } = await admin.adminCreatePublisher({ name: 'Paper Lantern' });
  const { applicationId } = await plaza.app({ title: 'Rook', categoryId, publisherId });
  const finding = async (...keywords) => {
    const results = await Promise.all(keywords.map(find));
    return keywords.filter((_, index) => results[index].includes('Rook'));
  };
  return { plaza, admin, parentId: parent.categoryId, categoryId, publisherId, applicationId, finding };
}

test("an app is found by its category's names, through each rename, move and merge", async () => {
  const { admin, parentId, categoryId, applicationId, finding } = await startCatalogue();
  const names = ['puzzle rook', 'leisure', '休闲', 'riddles', 'pastimes', 'boards', 'cards'];
  expect(await finding(...names)).toEqual(['puzzle rook', 'leisure', '休闲']);
  await admin.updateCategory({ categoryId, name: 'Riddles' });
  await admin.updateCategory({ categoryId: parentId, name: 'Pastimes' });
  expect(await finding(...names)).toEqual(['休闲', 'riddles', 'pastimes']);
  await admin.updateCategory({ categoryId, parentId: null });
  expect(await finding(...names)).toEqual(['riddles']);
  const [boards, cards] = [
    await admin.createCategory({ name: 'Boards' }),
    await admin.createCategory({ name: 'Cards' }),
  ];
  await admin.deleteCategory({ categoryId, moveTo: boards.categoryId });
  expect(await finding(...names)).toEqual(['boards']);
  await admin.bulkUpdateApps({ ids: [applicationId], categoryId: cards.categoryId });
  expect(await finding(...names)).toEqual(['cards']);
});

test("an app is found by its publisher's name, until that is renamed, merged or deleted", async () => {
  const { admin, publisherId: id, finding } = await startCatalogue();
  const names = ['lantern', 'paperlantern', 'kite', 'harbour'];
  expect(await finding(...names)).toEqual(['lantern', 'paperlantern']);
  await admin.adminUpdatePublisher({ id, name: 'Kite Works' });
  expect(await finding(...names)).toEqual(['kite']);
  const { id: intoId } = await admin.adminCreatePublisher({ name: 'Harbour' });
  await admin.mergePublisher({ id, intoId });
  expect(await finding(...names)).toEqual(['harbour']);
  await admin.deletePublisher({ id: intoId });
  expect(await finding(...names)).toEqual([]);
});

test('the apps of a large category follow its new name in the background, while search answers and says how far it is', async () => {
  const { plaza } = await siteWith([]);
  await importInto(plaza, csvOfApps(2600));
  const admin = await plaza.admin();
  const [{ categoryId }] = (await admin.adminListCategories()).data;
  const state = async () => [
    (await admin.getDashboard()).searchRebuilt,
    (await plaza.guest().listApps({ keyword: 'gadgets' })).total,
    (await plaza.guest().listApps({ keyword: 'app' })).total,
  ];
  await admin.updateCategory({ categoryId, name: 'Gadgets' });
  // The share also counts the few publishers, whose index is whole.
  expect(await state()).toEqual([expect.closeTo(0, 2), 0, 2600]);
  for (let second = 0; second < 2; second++) await keepTime(plaza.site);
  expect(await state()).toEqual([expect.closeTo(2000 / 2600, 2), 2000, 2600]);
  await keepTime(plaza.site);
  expect(await state()).toEqual([null, 2600, 2600]);
  await plaza.expectSound();
});
