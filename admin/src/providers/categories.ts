import { categoryLabel, type Row, readAllPages } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import { useLanguage } from '../i18n/use-text';
import { quietApi } from './api';

type Category = Pick<Row<'adminListCategories'>, 'name' | 'altName' | 'parentId'>;

export const PATH_SEPARATOR = ' › ';

const allCategories = {
  queryKey: ['categories', 'all'],
  queryFn: () => readAllPages(quietApi.adminListCategories),
  staleTime: 60_000,
};

interface CategoryNames {
  /** Undefined while the categories load, and for one that is gone. */
  nameOf: (categoryId: number | null) => string | undefined;
  /** "Games › Chess". */
  pathOf: (category: Category) => string;
}

export function useCategoryNames({ enabled = true } = {}): CategoryNames {
  const language = useLanguage();
  const { data: categories } = useQuery({ ...allCategories, enabled });
  function nameOf(id: number | null): string | undefined {
    const category = categories?.find(({ categoryId }) => categoryId === id);
    return category && categoryLabel(category, language);
  }
  return {
    nameOf,
    pathOf: (category) =>
      [nameOf(category.parentId), categoryLabel(category, language)].filter(Boolean).join(PATH_SEPARATOR),
  };
}
