import { appListPath, categoryLabel } from '@plaza/shared-api';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { useFormat } from '../../i18n/format';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { Link } from '../../ui/Link';
import { type Category, categoriesUnder } from '../apps/categories';
import styles from './CategoryMenu.module.css';

interface CategoryMenuProps {
  categories: readonly Category[];
  chosen: Category | undefined;
  /** Nothing narrows the list. */
  isAll: boolean;
}

/** The side of a wide screen: every category, and the subcategories of the chosen one. */
export function CategoryMenu({ categories, chosen, isAll }: CategoryMenuProps): ReactElement {
  const t = useHomeWords();
  const language = useLanguage();
  const format = useFormat();
  const menu = useRef<HTMLElement>(null);
  const openId = chosen?.parentId ?? chosen?.categoryId;
  // An address may name the seventieth of eighty.
  useLayoutEffect(() => {
    const current = menu.current?.querySelector<HTMLElement>('[aria-current]');
    if (menu.current && current && current.offsetTop + current.offsetHeight > menu.current.clientHeight)
      menu.current.scrollTop = current.offsetTop - menu.current.clientHeight / 2;
  }, []);

  const itemsUnder = (parentId: number | null): ReactElement[] =>
    categoriesUnder(categories, parentId).map((category) => (
      <li key={category.categoryId}>
        <Link
          to={appListPath({ category: category.categoryId })}
          aria-current={category === chosen ? 'page' : undefined}
        >
          <span>{categoryLabel(category, language)}</span> <small>{format.count(category.appCount)}</small>
        </Link>
        {category.categoryId === openId && <ul>{itemsUnder(openId)}</ul>}
      </li>
    ));
  return (
    <nav ref={menu} className={styles.menu} aria-label={t.categories}>
      <ul>
        <li>
          <Link to="/Home" aria-current={isAll ? 'page' : undefined}>
            {t.allApps}
          </Link>
        </li>
        {itemsUnder(null)}
        <li className={styles.all}>
          <Link to="/Categories">{t.allCategories}</Link>
        </li>
      </ul>
    </nav>
  );
}
