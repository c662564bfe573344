import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../operations/backup/backup';
import { column, outcome, startSite, times } from '../../test-support/site';

async function startWithFamily() {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const parentId = await plaza.categoryId();
  const { categoryId } = await admin.createCategory({ name: 'Child', parentId });
  await plaza.app({ title: 'Above' });
  await plaza.app({ title: 'Below', categoryId });
  return { plaza, admin, parentId, categoryId };
}

test('a parent lists and counts the apps of its subcategories, and hides them with itself', async () => {
  const { plaza, admin, parentId, categoryId } = await startWithFamily();
  expect((await admin.listCategories()).data).toMatchObject([
    { appCount: 2, parentId: null },
    { appCount: 1, parentId },
  ]);
  expect(await column(admin.listApps({ categoryId: parentId }), 'title')).toEqual(['Below', 'Above']);

  await admin.updateCategory({ categoryId: parentId, isActive: false });
  expect([(await admin.listCategories()).total, (await admin.listApps()).total]).toEqual([0, 0]);
  expect(await outcome(plaza.app({ categoryId }, await plaza.publisher()))).toBe('INVALID_INPUT');
  await admin.updateCategory({ categoryId, parentId: null });
  expect(await column(admin.listApps(), 'title')).toEqual(['Below']);
  await plaza.expectSound();
});

test('there is one level, and a parent cannot be deleted from under its subcategories', async () => {
  const { admin, parentId, categoryId } = await startWithFamily();
  const other = (await admin.createCategory({ name: 'Other' })).categoryId;
  for (const change of [
    { categoryId: other, parentId: categoryId },
    { categoryId: parentId, parentId: other },
    { categoryId: other, parentId: other },
    { categoryId: other, parentId: 99 },
  ])
    expect(Object.keys((await admin.updateCategory(change).catch((error) => error)).errors)).toEqual([
      'parentId',
    ]);
  expect(await outcome(admin.deleteCategory({ categoryId: parentId, moveTo: other }))).toBe('CONFLICT');
});

test('a backup restores a parent that is far younger than its subcategory', async () => {
  const { plaza, admin, categoryId } = await startWithFamily();
  await plaza.query(
    `insert into categories (name, "nameKey") values ${times(300, (n) => `('c${n}', 'c${n}')`).join()}`,
  );
  await admin.updateCategory({ categoryId, parentId: 302 });
  const file = join(plaza.variables.PLAZA_DATA_DIR, 'site.backup');
  await backUp(plaza.site, file);
  const other = await startSite();
  await restore(other.site, file);
  expect(await column(other.guest().listApps({ categoryId: 302 }), 'title')).toEqual(['Below']);
});
