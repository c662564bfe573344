import { type ApiError, type Row, readAllPages } from '@plaza/shared-api';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '../../lib/api';
import { preference } from '../../lib/device-storage';

export type Category = Row<'listCategories'>;

export const categoryOptions = {
  queryKey: ['listCategories'],
  queryFn: (): Promise<Category[]> => readAllPages((paging) => api.listCategories(paging)),
};

export const useCategories = (): UseQueryResult<Category[], ApiError> =>
  useQuery<Category[], ApiError>(categoryOptions);

interface Arrangement {
  order: number[];
  hidden: number[];
}

export const DEFAULT_ARRANGEMENT: Arrangement = { order: [], hidden: [] };
export const arrangementStore = preference('categories', DEFAULT_ARRANGEMENT);

/** A category that is new since the reader chose an order goes last. */
export function arrange(categories: readonly Category[], { order }: Arrangement): Category[] {
  const place = ({ categoryId }: Category): number =>
    order.includes(categoryId) ? order.indexOf(categoryId) : order.length;
  return [...categories].sort((a, b) => place(a) - place(b));
}
