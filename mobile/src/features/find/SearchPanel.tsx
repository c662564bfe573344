import type { ReactElement } from 'react';
import { RecentSearches } from './RecentSearches';
import { SearchResults } from './SearchResults';

interface SearchPanelProps {
  keyword: string;
  onSearch(keyword: string): void;
}

/** What stands beneath a search box. */
export function SearchPanel({ keyword, onSearch }: SearchPanelProps): ReactElement {
  return keyword ? <SearchResults keyword={keyword} /> : <RecentSearches onPick={onSearch} />;
}
