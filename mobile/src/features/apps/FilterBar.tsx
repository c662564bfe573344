import { type ApiError, categoryLabel, facetKinds, type ListParams, type Output } from '@plaza/shared-api';
import { keepPreviousData } from '@tanstack/react-query';
import { ListFilter, X } from 'lucide-react';
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { loadChunk } from '../../lib/load-chunk';
import { callOptions } from '../../lib/queries';
import { useQuery } from '../../lib/use-query';
import { Button } from '../../ui/Button';
import { Chip, Chips } from '../../ui/Chip';
import layout from '../../ui/layout.module.css';
import text from '../../ui/text.module.css';
import { facetName, useNarrowing } from './app-filter';
import styles from './apps.module.css';
import type { Category } from './categories';

const FilterSheet = lazy(async () => ({
  default: (await loadChunk(() => import('./FilterSheet'))).FilterSheet,
}));

interface FilterBarProps {
  /** Of the list. The costlier counts wait for it. */
  total: number | undefined;
  keyword?: string;
  exact?: true;
  /** Where nothing else on the page shows the chosen one. */
  category?: Category;
  children?: ReactNode;
}

/** Stands above a list of apps. Its button comes last in its line, so that nothing moves when it appears. */
export function FilterBar({ total, category, children, ...search }: FilterBarProps): ReactElement {
  const t = useHomeWords();
  const language = useLanguage();
  const { filter, change } = useNarrowing();
  const [isChoosing, setIsChoosing] = useState(false);
  const facets = useQuery<Output<'getAppFacets'>, ApiError>({
    ...callOptions('getAppFacets', { ...filter, ...search }),
    enabled: total !== undefined,
    placeholderData: keepPreviousData,
  });
  const chosen = facetKinds.flatMap((kind): [keyof ListParams, string][] => {
    const value = filter[kind];
    if (!value) return [];
    return [[kind, kind === 'alternativeTo' ? t[kind](value) : facetName(kind, value, language)]];
  });
  if (filter.verified) chosen.unshift(['verified', t.verified]);
  if (category) chosen.unshift(['category', categoryLabel(category, language)]);
  const hasChoices = Object.values(facets.data ?? {}).some((values) => values.length > 0);
  return (
    <div>
      <div className={styles.bar}>
        {children}
        <p className={`${text.small} ${layout.grow}`}>{total !== undefined && t.appCount(total)}</p>
        {(hasChoices || facets.isError) && (
          <Button look="plain" icon={ListFilter} onClick={() => setIsChoosing(true)}>
            {t.filters}
          </Button>
        )}
      </div>
      <Chips>
        {chosen.map(([name, label]) => (
          <Chip key={name} aria-label={t.removeFilter(label)} onClick={() => change({ [name]: '' })}>
            {label}
            <X size={14} />
          </Chip>
        ))}
      </Chips>
      {isChoosing && (
        <Suspense>
          <FilterSheet facets={facets} total={total} onClose={() => setIsChoosing(false)} />
        </Suspense>
      )}
    </div>
  );
}
