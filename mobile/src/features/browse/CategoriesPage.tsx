import { appListPath, categoryLabel, collectionPath, limits } from '@plaza/shared-api';
import { LayoutGrid, Library } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { useListingWords } from '../../i18n/listing';
import { useTranslated } from '../../i18n/translated';
import { useCall } from '../../lib/queries';
import { ChipLink, Chips } from '../../ui/Chip';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Empty, Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import { type Category, categoriesUnder, useCategories } from '../apps/categories';
import styles from './browse.module.css';

function Branch({ category, leaves }: { category: Category; leaves: readonly Category[] }): ReactElement {
  const t = useHomeWords();
  const language = useLanguage();
  const format = useFormat();
  const name = categoryLabel(category, language);
  return (
    <li>
      <Row
        to={appListPath({ category: category.categoryId })}
        lead={<AppIcon url={null} name={name} preset="mediumAvatar" />}
        title={name}
        trail={<span className={text.small}>{t.appCount(category.appCount)}</span>}
      />
      {leaves.length > 0 && (
        <div className={styles.subcategories}>
          <Chips>
            {leaves.map((leaf) => (
              <ChipLink key={leaf.categoryId} to={appListPath({ category: leaf.categoryId })}>
                {categoryLabel(leaf, language)} <small>{format.count(leaf.appCount)}</small>
              </ChipLink>
            ))}
          </Chips>
        </div>
      )}
    </li>
  );
}

/** Also those that are not on Home. */
function Collections(): ReactNode {
  const t = useWords(useHomeWords, useListingWords);
  const translated = useTranslated();
  const collections = useCall('listCollections', { pageSize: limits.pageSize }).data?.data ?? [];
  return (
    collections.length > 0 && (
      <Section title={t.collections}>
        <div className={layout.cards}>
          {collections.map((collection) => (
            <Row
              key={collection.id}
              icon={Library}
              to={collectionPath(collection.id)}
              title={translated(collection, 'title')}
              detail={translated(collection, 'summary')}
              note={t.appCount(collection.appCount)}
            />
          ))}
        </div>
      </Section>
    )
  );
}

export function CategoriesPage(): ReactElement {
  const t = useWords(useHomeWords, useListingWords);
  return (
    <Page width="full" title={t.allCategories}>
      <Loaded query={useCategories()}>
        {(categories) => {
          const top = categoriesUnder(categories, null);
          if (top.length === 0) return <Empty icon={LayoutGrid} title={t.noCategories} />;
          return (
            <>
              <ul className={styles.branches}>
                {top.map((category) => (
                  <Branch
                    key={category.categoryId}
                    category={category}
                    leaves={categoriesUnder(categories, category.categoryId)}
                  />
                ))}
              </ul>
              <Collections />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
