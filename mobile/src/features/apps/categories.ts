import { type ApiError, type Row, readAllPages } from '@plaza/shared-api';
import type { UseQueryResult } from '@tanstack/react-query';
import { type Asking, read } from '../../lib/queries';
import { useQuery } from '../../lib/use-query';

export type Category = Row<'listCategories'>;

export const categoryOptions = {
  queryKey: ['listCategories'],
  queryFn: (asking: Asking): Promise<Category[]> =>
    readAllPages((paging) => read('listCategories', paging, asking)),
};

export const useCategories = (): UseQueryResult<Category[], ApiError> =>
  useQuery<Category[], ApiError>(categoryOptions);

/** The subcategories that have apps, or with null the top-level categories that do. */
export const categoriesUnder = (categories: readonly Category[], parentId: number | null): Category[] =>
  categories.filter((category) => category.parentId === parentId && category.appCount > 0);
