import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, displayOrder, id, optionalText, ordering, text } from '../fields';
import { limits } from '../limits';
import { flag, idParam, paging, staffListing } from '../query-fields';
import type { categoryCalls } from './calls';

export const categoryBrief = z.object({
  categoryId: id,
  name: z.string(),
  altName: z.string().nullable().describe('The name in the other language.'),
  parentId: id.nullable().describe('Set on a subcategory. There is one level of them.'),
});

const category = categoryBrief.extend({ appCount: count, displayOrder, isActive: z.boolean(), version: id });

const categoryInput = z.object({
  name: text(limits.name),
  altName: optionalText(limits.name),
  parentId: id.nullish(),
  displayOrder: displayOrder.optional(),
  isActive: z.boolean().optional(),
});

const byCategoryId = z.object({ categoryId: idParam });

export const categorySchemas = {
  listCategories: {
    summary:
      'Active categories in display order, each with its public apps counted, those of its subcategories too',
    input: z.object(paging),
    output: categoryBrief.extend({ appCount: count }),
    paged: true,
  },
  adminListCategories: {
    summary: 'List all categories',
    input: z.object({
      ...staffListing,
      sort: z.enum(['categoryId', 'name', 'displayOrder', 'appCount', 'isActive']).default('displayOrder'),
      isActive: flag.optional(),
      parentId: idParam.optional(),
      isTopLevel: flag.optional(),
    }),
    output: category,
    paged: true,
  },
  createCategory: { summary: 'Create a category', input: categoryInput, output: category },
  getCategory: { summary: 'One category', params: byCategoryId, output: category },
  updateCategory: {
    summary: 'Change a category',
    params: byCategoryId,
    input: categoryInput.extend({ version: id }).partial(),
    output: category,
  },
  deleteCategory: {
    summary: 'Delete a category, moving its apps to `moveTo`',
    params: byCategoryId,
    input: z.object({ moveTo: idParam.optional() }),
    output: category,
  },
  reorderCategories: {
    summary: 'Put categories in this order, ahead of any left out',
    input: ordering,
    output: z.null(),
  },
  previewCategoryMerge: {
    summary: 'How many apps a merge would move, and how many of them would appear or vanish',
    params: byCategoryId,
    input: z.object({ moveTo: idParam }),
    output: z.object({ moving: count, appearing: count, vanishing: count }),
  },
} as const satisfies SchemasFor<typeof categoryCalls>;
