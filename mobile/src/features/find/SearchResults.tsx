import { toQueryString } from '@plaza/shared-api';
import { SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useSuggestionWords } from '../../i18n/makers';
import { useSearchWords } from '../../i18n/search';
import { useChoice, useParam } from '../../lib/navigation';
import { Button, LinkButton } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { classes } from '../../ui/classes';
import { EndlessList } from '../../ui/EndlessList';
import layout from '../../ui/layout.module.css';
import { Marking } from '../../ui/marking';
import { Empty } from '../../ui/States';
import { AppRow } from '../apps/AppRow';
import { useNarrowing } from '../apps/app-filter';
import { useCategories } from '../apps/categories';
import { FilterBar } from '../apps/FilterBar';
import { PostList } from '../posts/PostList';
import { PublisherRow } from '../publishers/PublisherRow';
import { markMatches } from './mark-matches';
import styles from './SearchResults.module.css';
import { hasTrueMatches, type Kind, type SearchLists, useSearchLists } from './use-search-lists';
import { useSettledSearch } from './use-settled-search';

const KINDS = ['apps', 'publishers', 'posts'] as const satisfies Kind[];

/** A kind that was chosen for another search gives way to one with better results, unless filters are why it has none. */
function useKind(keyword: string, lists: SearchLists): [Kind, (kind: Kind) => void] {
  const [chosen, choose] = useChoice('kind', KINDS);
  const { isNarrowed } = useNarrowing();
  const [chosenFor, setChosenFor] = useState<string>();
  const kinds = [chosen, ...KINDS];
  const best =
    kinds.find((each) => hasTrueMatches(lists[each])) ?? kinds.find((each) => lists[each].total !== 0);
  return [
    chosenFor === keyword || isNarrowed ? chosen : (best ?? chosen),
    (next) => {
      setChosenFor(keyword);
      choose(next);
    },
  ];
}

export function SearchResults({ keyword }: { keyword: string }): ReactElement {
  const t = useWords(useCommonWords, useSearchWords);
  const format = useFormat();
  const { filter, isNarrowed } = useNarrowing();
  const category = useCategories().data?.find(({ categoryId }) => categoryId === filter.categoryId);
  // It holds the keyword, so that it lapses with the next one.
  const [insistedOn, insistOn] = useParam('exact');
  const exact = insistedOn === keyword || undefined;
  const lists = useSearchLists({ keyword, exact }, filter);
  const [kind, chooseKind] = useKind(keyword, lists);
  const { searchedFor, query } = lists[kind];
  const settle = useSettledSearch(keyword);

  const labelOf = (each: Kind): string =>
    `${t[each]} ${lists[each].total === undefined ? '' : format.count(lists[each].total)}`;
  const { suggestApp } = useSuggestionWords();
  const wayOn = isNarrowed ? (
    <LinkButton to={`/Home/find${toQueryString({ q: keyword })}`}>{t.searchEverywhere}</LinkButton>
  ) : (
    <LinkButton to="/Suggest">{suggestApp}</LinkButton>
  );
  const empty = (
    <Empty
      icon={SearchX}
      title={t.noResults(searchedFor ?? keyword)}
      detail={kind === 'apps' && isNarrowed ? t.noResultsWithin : t.noResultsDetail}
      action={exact ? <Button onClick={() => insistOn('')}>{t.forgive}</Button> : kind === 'apps' && wayOn}
    />
  );
  return (
    <>
      <Choices
        look="tabs"
        label={t.results}
        value={kind}
        onChange={chooseKind}
        options={KINDS.map((each) => [each, labelOf(each)])}
      />
      {searchedFor && (
        <div className={styles.instead} role="status">
          <p>{t.showingInstead(searchedFor)}</p>
          <button type="button" onClick={() => insistOn(keyword)}>
            {t.insist(keyword)}
          </button>
        </div>
      )}
      {kind === 'apps' && (
        <FilterBar
          total={lists.apps.total}
          keyword={searchedFor ?? keyword}
          exact={exact}
          category={category}
        />
      )}
      <Marking value={markMatches(searchedFor ?? keyword)}>
        <div
          className={classes(layout.stack, styles.results)}
          aria-busy={query.isPlaceholderData}
          onClickCapture={settle}
        >
          {kind === 'apps' && (
            <EndlessList list={lists.apps} empty={empty} className={layout.cards}>
              {(app) => <AppRow key={app.applicationId} app={app} />}
            </EndlessList>
          )}
          {kind === 'publishers' && (
            <EndlessList list={lists.publishers} empty={empty} className={layout.cards}>
              {(publisher) => <PublisherRow key={publisher.id} publisher={publisher} />}
            </EndlessList>
          )}
          {kind === 'posts' && <PostList list={lists.posts} empty={empty} />}
        </div>
      </Marking>
    </>
  );
}
