import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Insertable, type RawBuilder, type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { prepareById } from '../../platform/database/by-id';
import { allOf, anyOf, contains, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { countRows, readPage } from '../../platform/database/paging';
import { prepare, requireRow } from '../../platform/database/prepared';
import type { Tables } from '../../platform/database/tables';
import { nameKey } from '../../platform/name-key';
import {
  isCategoryShown,
  isPublicButForCategory,
  refreshVisibility,
} from '../../services/visibility/queries';
import { reindexApps, reindexMovedApps } from '../apps/search-queries';

/** It is not shown while it or its parent is inactive. */
export type Category = Result<'getCategory'> & { isShown: boolean };

function selectCategories(
  db: Reader,
  appCount: RawBuilder<number> = sql.ref('appCount'),
): SelectQueryBuilder<Tables, 'categories', Category> {
  return db
    .selectFrom('categories')
    .select(['id as categoryId', 'name', 'altName', 'parentId', 'displayOrder', 'isActive', 'version'])
    .select([appCount.as('appCount'), isCategoryShown.as('isShown')]);
}

/** Selects the `id` of a category and of each of its subcategories. */
export const withSubcategories = (id: number): RawBuilder<unknown> =>
  sql`select id from categories where id = ${id} or "parentId" = ${id}`;

const publicAppCount = sql<number>`coalesce(sum("publicAppCount"), 0)`;

const catalogueSize = prepare((db) => db.selectFrom('categories').select(publicAppCount.as('appCount')));

const familySize = prepareById((db, isWanted) => {
  const children = sql`from categories as child where child."parentId" = categories.id`;
  return db
    .selectFrom('categories')
    .select([
      'id',
      sql<number>`"publicAppCount" + (select ${publicAppCount} ${children})`.as('appCount'),
      sql<boolean>`exists (select 1 ${children})`.as('hasSubcategories'),
    ])
    .where(isWanted);
});

export const countPublicApps = async (db: Reader): Promise<number> =>
  requireRow(await catalogueSize(db, {})).appCount;

/** The public apps of one category and its subcategories. */
export async function sizeUpCategory(
  db: Reader,
  id: number,
): Promise<{ appCount: number; hasSubcategories: boolean }> {
  return (await familySize(db, id)) ?? { appCount: 0, hasSubcategories: false };
}

export async function listSubcategoryIds(db: Reader, parentId: number): Promise<number[]> {
  const children = await db.selectFrom('categories').select('id').where('parentId', '=', parentId).execute();
  return children.map(({ id }) => id);
}

export function findCategory(db: Reader, id: number): Promise<Category | undefined> {
  return selectCategories(db).where('id', '=', id).executeTakeFirst();
}

export async function findCategoryIdByName(db: Reader, name: string): Promise<number | undefined> {
  return (
    await db.selectFrom('categories').select('id').where('nameKey', '=', nameKey(name)).executeTakeFirst()
  )?.id;
}

/** Every name key that an import may use. A current name wins over a second name, and that over a former one. */
export async function readCategoryIdsByKey(db: Reader): Promise<Map<string, number>> {
  const aliases = await db.selectFrom('categoryAliases').selectAll().execute();
  const categories = await db
    .selectFrom('categories')
    .select(['id', 'nameKey', 'altName'])
    .orderBy('id', 'desc')
    .execute();
  return new Map([
    ...aliases.map((alias) => [alias.nameKey, alias.categoryId] as const),
    ...categories.flatMap(({ id, altName }) => (altName ? [[nameKey(altName), id] as const] : [])),
    ...categories.map((category) => [category.nameKey, category.id] as const),
  ]);
}

const publicAppsInFamily = sql<number>`("publicAppCount" + (select coalesce(sum(child."publicAppCount"), 0)
  from categories as child where child."parentId" = categories.id))`;

export function listActiveCategories(
  db: Reader,
  input: ParsedInput<'listCategories'>,
): Promise<Page<Category>> {
  return readPage(
    selectCategories(db, publicAppsInFamily).where(isCategoryShown),
    [
      ['displayOrder', 'asc'],
      ['id', 'asc'],
    ],
    input,
  );
}

export function listAllCategories(
  db: Reader,
  input: ParsedInput<'adminListCategories'>,
): Promise<Page<Category>> {
  const { keyword, sort, order = 'asc' } = input;
  const matching = allOf(
    isIn('id', input.ids),
    equals('isActive', input.isActive),
    equals('parentId', input.parentId),
    input.isTopLevel !== undefined && sql`("parentId" is null) = ${input.isTopLevel}`,
    keyword && anyOf(contains(db, 'nameKey', nameKey(keyword)), contains(db, 'altName', keyword)),
  );
  return readPage(
    selectCategories(db).where(matching),
    [
      [sort === 'name' ? 'nameKey' : sort, order],
      ['id', order],
    ],
    input,
  );
}

/** Goes last unless it is given a place. */
export async function insertCategory(
  tx: Writer,
  fields: Omit<Insertable<Tables['categories']>, 'nameKey'>,
): Promise<number> {
  const { id } = await tx
    .insertInto('categories')
    .values({
      ...fields,
      nameKey: nameKey(fields.name),
      displayOrder: fields.displayOrder ?? sql`(select coalesce(max("displayOrder"), 0) + 1 from categories)`,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function updateCategoryRow(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['categories']>,
): Promise<void> {
  const before = await tx.selectFrom('categories').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const isChanged = (column: keyof typeof changes): boolean =>
    changes[column] !== undefined && changes[column] !== before[column];
  await tx
    .updateTable('categories')
    .set((eb) => ({
      ...changes,
      nameKey: changes.name && nameKey(changes.name),
      version: eb('version', '+', 1),
    }))
    .where('id', '=', id)
    .execute();
  const ids = [id, ...(await listSubcategoryIds(tx, id))];
  if (isChanged('isActive') || isChanged('parentId')) await refreshVisibility(tx, 'apps', 'categoryId', ids);
  if (isChanged('name') || isChanged('altName') || isChanged('parentId'))
    await reindexApps(tx, 'categoryId', ids);
}

export async function putAlias(tx: Writer, name: string, categoryId: number): Promise<void> {
  await tx
    .insertInto('categoryAliases')
    .values({ nameKey: nameKey(name), categoryId })
    .onConflict((conflict) => conflict.column('nameKey').doUpdateSet({ categoryId }))
    .execute();
}

export async function moveAppsAndAliases(tx: Writer, from: number, to: number): Promise<void> {
  const moved = await tx
    .updateTable('apps')
    .set((eb) => ({ categoryId: to, version: eb('version', '+', 1), updatedAt: tx.now }))
    .where('categoryId', '=', from)
    .returning('id')
    .execute();
  await reindexMovedApps(tx, moved);
  await refreshVisibility(tx, 'apps', 'categoryId', [to]);
  await tx.updateTable('categoryAliases').set({ categoryId: to }).where('categoryId', '=', from).execute();
}

export async function deleteCategoryRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('categories').where('id', '=', id).execute();
}

export async function previewMerge(
  db: Reader,
  from: Category,
  to: Category,
): Promise<Result<'previewCategoryMerge'>> {
  const showable = await countRows(
    db.selectFrom('apps').where('categoryId', '=', from.categoryId).where(isPublicButForCategory),
  );
  return {
    moving: from.appCount,
    appearing: to.isShown && !from.isShown ? showable : 0,
    vanishing: from.isShown && !to.isShown ? showable : 0,
  };
}
