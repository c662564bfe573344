import { SearchX } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useBrowseWords } from '../../i18n/browse';
import { useCommonWords } from '../../i18n/common';
import { useFormat } from '../../i18n/format';
import { ignoreFailure, quietApi } from '../../lib/api';
import { useChoice } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { Choices } from '../../ui/Choices';
import { EndlessList } from '../../ui/EndlessList';
import layout from '../../ui/layout.module.css';
import { Empty } from '../../ui/States';
import { AppRow } from '../apps/AppRow';
import { useNarrowing } from '../apps/app-filter';
import { useCategories } from '../apps/categories';
import { FilterBar } from '../apps/FilterBar';
import { PostList } from '../posts/PostList';
import { PublisherRow } from '../publishers/PublisherRow';

const KINDS = ['apps', 'publishers', 'posts'] as const;
/** Long enough that the halves of a word on its way are not counted. */
const SETTLED_MS = 1500;
let lastCounted = '';

/** Counts a search once it has stood for a moment, or once it has led somewhere. */
function useCountedSearch(keyword: string): () => void {
  useEffect(() => {
    const timer = setTimeout(() => countSearch(keyword), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [keyword]);
  return () => countSearch(keyword);
}

function countSearch(keyword: string): void {
  if (keyword !== lastCounted) ignoreFailure(quietApi.countSearch({ keyword }));
  lastCounted = keyword;
}

export function SearchResults({ keyword }: { keyword: string }): ReactElement {
  const t = { ...useCommonWords(), ...useBrowseWords() };
  const format = useFormat();
  const [chosen, choose] = useChoice('kind', KINDS);
  const { filter, isNarrowed } = useNarrowing();
  const category = useCategories().data?.find(({ categoryId }) => categoryId === filter.categoryId);
  const lists = {
    apps: useList('listApps', { ...filter, keyword }),
    publishers: useList('listPublishers', { keyword }),
    posts: useList('listPosts', { keyword }),
  };
  // A kind that was chosen for another search gives way when it has nothing for this one, unless filters are why.
  const [chosenFor, setChosenFor] = useState<string>();
  const kind =
    chosenFor === keyword || isNarrowed
      ? chosen
      : ([chosen, ...KINDS].find((each) => lists[each].total !== 0) ?? chosen);
  function chooseKind(next: typeof kind): void {
    setChosenFor(keyword);
    choose(next);
  }
  const count = useCountedSearch(keyword);

  const labelOf = (each: (typeof KINDS)[number]): string =>
    `${t[each]} ${lists[each].total === undefined ? '' : format.count(lists[each].total)}`;
  const empty = <Empty icon={SearchX} title={t.noResults(keyword)} detail={t.noResultsDetail} />;
  return (
    <>
      <Choices
        look="tabs"
        label={t.results}
        value={kind}
        onChange={chooseKind}
        options={KINDS.map((each) => [each, labelOf(each)])}
      />
      {kind === 'apps' && <FilterBar total={lists.apps.total} keyword={keyword} category={category} />}
      <div className={layout.stack} onClickCapture={count}>
        {kind === 'apps' && (
          <EndlessList list={lists.apps} empty={empty}>
            {(app) => <AppRow key={app.applicationId} app={app} />}
          </EndlessList>
        )}
        {kind === 'publishers' && (
          <EndlessList list={lists.publishers} empty={empty}>
            {(publisher) => <PublisherRow key={publisher.id} publisher={publisher} />}
          </EndlessList>
        )}
        {kind === 'posts' && <PostList list={lists.posts} empty={empty} />}
      </div>
    </>
  );
}
