import { SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useLanguage } from '../../i18n/language';
import { loadChunk } from '../../lib/load-chunk';
import { usePage } from '../../lib/navigation';
import { useCall, useLinkedPages } from '../../lib/queries';
import { useSiteName } from '../../lib/site';
import { Button, IconButton } from '../../ui/Button';
import { FeedLink } from '../../ui/FeedLink';
import { Logo } from '../../ui/Logo';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Loading } from '../../ui/States';
import text from '../../ui/text.module.css';
import { WideOnly } from '../../ui/WideOnly';
import { useNarrowing } from '../apps/app-filter';
import { useCategories } from '../apps/categories';
import { AppList } from './AppList';
import { Banners } from './Banners';
import { CategoryChips } from './CategoryChips';
import { CategoryMenu } from './CategoryMenu';
import { HomeSearch } from './HomeSearch';
import styles from './home.module.css';
import { FIRST_SORT, listHeading } from './list-heading';
import { Shelf } from './Shelf';
import { Welcome } from './Welcome';

const HomeSettings = lazy(async () => ({
  default: (await loadChunk(() => import('./HomeSettings'))).HomeSettings,
}));

/** With nothing chosen it is the site's front, with banners and shelves. Otherwise it is one list, under its own heading. */
export function HomePage(): ReactElement {
  const t = useWords(useCommonWords, useHomeWords);
  const siteName = useSiteName();
  const language = useLanguage();
  const page = usePage();
  const narrowing = useNarrowing();
  const { filter, sort, isNarrowed } = narrowing;
  const { categoryId } = filter;
  const isFront = !isNarrowed && !sort && !page;
  const [isArranging, setIsArranging] = useState(false);
  const banners = useCall('listBanners', isFront && {});
  const shelves = useCall('listShelves', isFront && {});
  const categories = useCategories();
  const apps = useLinkedPages('listApps', { ...filter, sort: sort ?? FIRST_SORT });
  const category = categories.data?.find((each) => each.categoryId === categoryId);
  const heading = listHeading(narrowing, category, language);
  const parts = [categories, banners, shelves];
  const failed = parts.filter(({ data, isError }) => isError && !data);
  return (
    <Page
      isRoot={isFront}
      title={isFront ? siteName : heading}
      width="full"
      repeatsTitle={isFront}
      side={<CategoryMenu categories={categories.data ?? []} chosen={category} isAll={!isNarrowed} />}
      lead={<Logo className={layout.phoneOnly} />}
      actions={
        <>
          {category && <FeedLink subject={{ category: category.categoryId }} />}
          <span className={layout.phoneOnly}>
            <IconButton
              icon={SlidersHorizontal}
              label={t.homeSettings}
              onClick={() => setIsArranging(true)}
            />
          </span>
        </>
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
                {banners.data?.data[0] ? (
                  <Banners banners={banners.data.data} />
                ) : (
                  <WideOnly>
                    <Welcome appCount={apps.total} />
                  </WideOnly>
                )}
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
      {isArranging && (
        <Suspense>
          <HomeSettings
            categories={categories.data ?? []}
            chosenId={category?.parentId ?? categoryId}
            onClose={() => setIsArranging(false)}
          />
        </Suspense>
      )}
    </Page>
  );
}
