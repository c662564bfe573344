import type { ParsedInput } from '@plaza/shared-api';
import type { Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { checkVersion, conflict, fieldRefusal, found, invalid, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { type Actor, audit, difference, snapshot } from '../../services/audit/audit';
import { reserveCatalogue } from '../apps/write-queries';
import {
  type Category,
  deleteCategoryRow,
  findCategory,
  findCategoryIdByName,
  insertCategory,
  listSubcategoryIds,
  moveAppsAndAliases,
  putAlias,
  updateCategoryRow,
} from './queries';

const auditedFields = ['name', 'altName', 'parentId', 'displayOrder', 'isActive'] as const;

async function checkNameIsFree(tx: Writer, name: string, ownId?: number): Promise<void> {
  const holder = await findCategoryIdByName(tx, name);
  if (holder === undefined || holder === ownId) return;
  throw fieldRefusal('NAME_TAKEN', 'name', {
    'zh-CN': '已有同名分类。',
    en: 'A category with this name already exists.',
  });
}

async function checkParent(tx: Writer, parentId: number, ownId?: number): Promise<void> {
  if (parentId === ownId || (await findCategory(tx, parentId))?.parentId !== null)
    throw invalid('parentId', both('请选择另一个一级分类。', 'Choose another top-level category.'));
  if (ownId && (await listSubcategoryIds(tx, ownId)).length > 0)
    throw invalid(
      'parentId',
      both(
        '这个分类有子分类，不能再成为子分类。',
        'This category has subcategories, so it cannot become one.',
      ),
    );
}

export function createCategory(
  site: Site,
  actor: Actor,
  input: ParsedInput<'createCategory'>,
): Promise<Category> {
  return site.database.write(async (tx) => {
    await checkNameIsFree(tx, input.name);
    if (input.parentId) await checkParent(tx, input.parentId);
    const category = found(await findCategory(tx, await insertCategory(tx, input)));
    await audit(tx, actor, {
      action: 'category.create',
      targetId: category.categoryId,
      after: snapshot(category, auditedFields),
    });
    return category;
  });
}

export function updateCategory(
  site: Site,
  actor: Actor,
  input: ParsedInput<'updateCategory'>,
): Promise<Category> {
  const { categoryId, version, ...changes } = input;
  return site.database.write(async (tx) => {
    if (changes.isActive !== undefined || changes.parentId !== undefined) await reserveCatalogue(tx);
    const current = found(await findCategory(tx, categoryId));
    checkVersion(version, current.version);
    if (changes.name && changes.name !== current.name) {
      await checkNameIsFree(tx, changes.name, categoryId);
      await putAlias(tx, current.name, categoryId);
    }
    if (changes.parentId) await checkParent(tx, changes.parentId, categoryId);
    await updateCategoryRow(tx, categoryId, changes);
    const category = found(await findCategory(tx, categoryId));
    await audit(tx, actor, {
      action: 'category.update',
      targetId: categoryId,
      ...difference(current, category, auditedFields),
    });
    return category;
  });
}

/** With `moveTo` this is a merge: the other category takes the apps, and the names as aliases. */
export function deleteCategory(
  site: Site,
  actor: Actor,
  { categoryId, moveTo }: ParsedInput<'deleteCategory'>,
): Promise<Category> {
  return site.database.write(async (tx) => {
    if (moveTo !== undefined) await reserveCatalogue(tx);
    const category = found(await findCategory(tx, categoryId));
    if ((await listSubcategoryIds(tx, categoryId)).length > 0)
      throw conflict(
        both(
          '这个分类还有子分类。请先移走或删除它们。',
          'This category has subcategories. Move or delete them first.',
        ),
      );
    if (moveTo !== undefined) {
      if (moveTo === categoryId || !(await findCategory(tx, moveTo))) {
        throw invalid('moveTo', {
          'zh-CN': '请选择另一个现有分类。',
          en: 'Choose another category that exists.',
        });
      }
      await moveAppsAndAliases(tx, categoryId, moveTo);
      for (const name of [category.name, category.altName]) if (name) await putAlias(tx, name, moveTo);
    } else if (category.appCount > 0) {
      throw new Refusal('CATEGORY_NOT_EMPTY', {
        'zh-CN': `这个分类下还有 ${category.appCount} 个应用。请选择要把它们移到哪个分类。`,
        en: `This category still has apps (${category.appCount}). Choose a category to move them to.`,
      });
    }
    await deleteCategoryRow(tx, categoryId);
    await audit(tx, actor, {
      action: 'category.delete',
      targetId: categoryId,
      before: snapshot(category, [...auditedFields, 'appCount']),
      after: moveTo === undefined ? undefined : { movedTo: moveTo },
    });
    return category;
  });
}
