import { categoryLabel } from '@plaza/shared-api';
import { LayoutGrid } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { useStore } from '../../lib/store';
import { LinkButton } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { useNarrowing } from '../apps/app-filter';
import { type Category, categoriesUnder } from '../apps/categories';
import { arrange, arrangementStore } from './category-arrangement';
import styles from './home.module.css';

interface CategoryChipsProps {
  categories: readonly Category[];
  chosen: Category | undefined;
}

/** A short row of top-level categories, and beneath it the subcategories of the chosen one. */
export function CategoryChips({ categories, chosen }: CategoryChipsProps): ReactElement {
  const t = useWords(useCommonWords, useHomeWords);
  const language = useLanguage();
  const { filter, change } = useNarrowing();
  const topId = chosen?.parentId ?? filter.categoryId;
  const optionsOf = (offered: Category[], chosenId: number | undefined): [string, string][] => {
    // The chosen category always has its chip, since an address may name any.
    const isMissing = !offered.some(({ categoryId }) => categoryId === chosenId);
    return [...categories.filter(({ categoryId }) => isMissing && categoryId === chosenId), ...offered].map(
      (category) => [String(category.categoryId), categoryLabel(category, language)],
    );
  };
  const top = arrange(categoriesUnder(categories, null), useStore(arrangementStore));
  const subcategories = topId
    ? optionsOf(categoriesUnder(categories, topId), chosen?.parentId ? chosen.categoryId : undefined)
    : [];
  const choose = (category: string): void => change({ category });
  return (
    <div className={classes(styles.categories, layout.phoneOnly)}>
      <div className={styles.top}>
        <Choices
          look="chips"
          label={t.categories}
          value={String(topId ?? '')}
          onChange={choose}
          options={[
            ['', t.all],
            ...optionsOf(
              top.filter(({ isShown }) => isShown),
              topId,
            ),
          ]}
        />
        <LinkButton look="plain" icon={LayoutGrid} to="/Categories" aria-label={t.allCategories} />
      </div>
      {subcategories.length > 0 && (
        <Choices
          key={topId}
          look="links"
          label={t.subcategories}
          value={String(filter.categoryId)}
          onChange={choose}
          options={[[String(topId), t.all], ...subcategories]}
        />
      )}
    </div>
  );
}
