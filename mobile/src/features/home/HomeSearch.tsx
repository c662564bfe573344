import { toQueryString } from '@plaza/shared-api';
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { loadChunk } from '../../lib/load-chunk';
import { SearchBox } from '../../ui/SearchBox';

const SearchPanel = lazy(async () => ({
  default: (await loadChunk(() => import('../find/SearchPanel'))).SearchPanel,
}));

/** Results take the place of `children` while one types, because a new page would close the keyboard. Enter opens Find. */
export function HomeSearch({ children }: { children: ReactNode }): ReactElement {
  const navigate = useNavigate();
  const { q: keyword = '', sort: _, ...filters } = Object.fromEntries(useSearchParams()[0]);
  const [wasFocused, setWasFocused] = useState(false);
  // Starting a search is a step that Back undoes. Changing it is not.
  const open = (path: string, q: string): void =>
    void navigate(path + toQueryString({ q, ...filters }), { replace: keyword !== '', state: q });
  const search = (q: string): void => open('/Home', q);
  return (
    <>
      <SearchBox
        keyword={keyword}
        onSearch={search}
        onEnter={(q) => open('/Home/find', q)}
        onFocus={() => setWasFocused(true)}
      />
      <Suspense>{(keyword || wasFocused) && <SearchPanel keyword={keyword} onSearch={search} />}</Suspense>
      {!keyword && children}
    </>
  );
}
