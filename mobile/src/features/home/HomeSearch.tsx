import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { loadChunk } from '../../lib/load-chunk';
import { SearchBox } from '../../ui/SearchBox';
import { useSiteSearch } from './use-site-search';

const SearchPanel = lazy(async () => ({
  default: (await loadChunk(() => import('../find/SearchPanel'))).SearchPanel,
}));

/** Results take the place of `children` while one types, because a new page would close the keyboard. */
export function HomeSearch({ children }: { children: ReactNode }): ReactElement {
  const search = useSiteSearch();
  const { keyword, onSearch } = search;
  const [wasFocused, setWasFocused] = useState(false);
  return (
    <>
      <SearchBox {...search} onFocus={() => setWasFocused(true)} />
      {(keyword || wasFocused) && (
        <Suspense>
          <SearchPanel keyword={keyword} onSearch={onSearch} />
        </Suspense>
      )}
      {!keyword && children}
    </>
  );
}
