import { categoryLabel, type Language } from '@plaza/shared-api';
import { useHomeWords } from '../../i18n/home';
import { facetName, type Narrowing } from '../apps/app-filter';
import type { Category } from '../apps/categories';

export const FIRST_SORT = 'featured';

const NARROWEST_FIRST = ['alternativeTo', 'tag', 'license', 'platform', 'pricing'] as const;

export function listHeading(
  { filter, sort }: Narrowing,
  category: Category | undefined,
  language: Language,
): string {
  const t = useHomeWords.in(language);
  if (category) return categoryLabel(category, language);
  for (const kind of NARROWEST_FIRST) {
    const value = filter[kind];
    if (value) return t[kind](facetName(kind, value, language));
  }
  if (filter.verified) return t.verified;
  return sort ? t[sort] : t.allApps;
}
