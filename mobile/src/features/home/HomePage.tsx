import { categoryLabel } from '@plaza/shared-api';
import { SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { loadChunk } from '../../lib/load-chunk';
import { useCall, useList } from '../../lib/queries';
import { useSite } from '../../lib/site';
import { Button, IconButton } from '../../ui/Button';
import layout from '../../ui/layout.module.css';
import { Page, useSiteName } from '../../ui/Page';
import { Picture } from '../../ui/Picture';
import { Loading } from '../../ui/States';
import text from '../../ui/text.module.css';
import { facetName, useNarrowing } from '../apps/app-filter';
import { type Category, useCategories } from '../apps/categories';
import { AppList } from './AppList';
import { Banners } from './Banners';
import { CategoryChips } from './CategoryChips';
import { HomeSearch } from './HomeSearch';
import styles from './home.module.css';
import { FIRST_SORT } from './prefetch';
import { Shelf } from './Shelf';

const HomeSettings = lazy(async () => ({
  default: (await loadChunk(() => import('./HomeSettings'))).HomeSettings,
}));

const NARROWEST_FIRST = ['alternativeTo', 'tag', 'license', 'platform', 'pricing'] as const;

function useListHeading(category: Category | undefined): string {
  const t = useHomeWords();
  const language = useLanguage();
  const { filter, sort } = useNarrowing();
  if (category) return categoryLabel(category, language);
  for (const kind of NARROWEST_FIRST) {
    const value = filter[kind];
    if (value) return t[kind](facetName(kind, value, language));
  }
  return sort ? t[sort] : t.allApps;
}

function Logo(): ReactElement {
  const url = useSite()?.logoUrl;
  return url ? (
    <Picture url={url} preset="mediumAvatar" className={styles.logo} />
  ) : (
    <img src="/icons/icon.svg" alt="" className={styles.logo} />
  );
}

/** With nothing chosen it is the site's front, with banners and shelves. Otherwise it is one list, under its own heading. */
export function HomePage(): ReactElement {
  const t = { ...useCommonWords(), ...useHomeWords() };
  const siteName = useSiteName();
  const { filter, sort, isNarrowed } = useNarrowing();
  const { categoryId } = filter;
  const isFront = !isNarrowed && !sort;
  const [isArranging, setIsArranging] = useState(false);
  const banners = useCall('listBanners', isFront && {});
  const shelves = useCall('listShelves', isFront && {});
  const categories = useCategories();
  const apps = useList('listApps', { ...filter, sort: sort ?? FIRST_SORT });
  const category = categories.data?.find((each) => each.categoryId === categoryId);
  const heading = useListHeading(category);
  const parts = [categories, banners, shelves];
  const failed = parts.filter(({ data, isError }) => isError && !data);
  return (
    <Page
      isRoot={isFront}
      title={isFront ? siteName : heading}
      lead={<Logo />}
      actions={
        <IconButton icon={SlidersHorizontal} label={t.homeSettings} onClick={() => setIsArranging(true)} />
      }
    >
      <HomeSearch>
        {/* Everything waits for what stands above it, so that nothing jumps. */}
        {parts.some(({ isLoading }) => isLoading) ? (
          <Loading />
        ) : (
          <>
            <CategoryChips categories={categories.data ?? []} chosen={category} />
            {failed.length > 0 && (
              <div className={layout.spread}>
                <p className={text.muted}>{t.partFailed}</p>
                <Button look="plain" onClick={() => failed.map((part) => part.refetch())}>
                  {t.retry}
                </Button>
              </div>
            )}
            {isFront && (
              <>
                {banners.data?.data[0] && <Banners banners={banners.data.data} />}
                {shelves.data?.map((shelf) => (
                  <Shelf key={shelf.id} shelf={shelf} />
                ))}
                <h2 className={styles.heading}>{t.allApps}</h2>
              </>
            )}
            <AppList title={heading} apps={apps} sort={sort ?? FIRST_SORT} />
          </>
        )}
      </HomeSearch>
      <Suspense>
        {isArranging && (
          <HomeSettings
            categories={categories.data ?? []}
            chosenId={category?.parentId ?? categoryId}
            onClose={() => setIsArranging(false)}
          />
        )}
      </Suspense>
    </Page>
  );
}
