import { preference } from '../../lib/device-storage';
import type { Category } from '../apps/categories';

interface Arrangement {
  order: number[];
  hidden: number[];
  /** Those beyond the usual few that the reader wants too. Version 0.1.0 did not store it. */
  added?: number[];
}

/** A site may have eighty categories. The rest are on their own page. */
const USUAL_COUNT = 8;

export const DEFAULT_ARRANGEMENT: Arrangement = { order: [], hidden: [] };
export const arrangementStore = preference('categories', DEFAULT_ARRANGEMENT);

/** In the reader's order, where a category that is new since they chose it goes last. */
export function arrange(
  categories: readonly Category[],
  { order, hidden, added = [] }: Arrangement,
): (Category & { isShown: boolean })[] {
  const place = ({ categoryId }: Category): number =>
    order.includes(categoryId) ? order.indexOf(categoryId) : order.length;
  return categories
    .map((category, index) => ({
      ...category,
      isShown:
        (index < USUAL_COUNT || added.includes(category.categoryId)) && !hidden.includes(category.categoryId),
    }))
    .sort((a, b) => place(a) - place(b));
}
