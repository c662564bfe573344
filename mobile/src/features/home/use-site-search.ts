import { toQueryString } from '@plaza/shared-api';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

interface SiteSearch {
  keyword: string;
  onSearch(keyword: string): void;
  onEnter(keyword: string): void;
}

const SHOWS_RESULTS = /^\/home(\/find)?\/?$/i;

/** Home and Find show results in place as one types, within their filters. Enter, and any other page, opens Find. */
export function useSiteSearch(): SiteSearch {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const params = Object.fromEntries(useSearchParams()[0]);
  const isInPlace = SHOWS_RESULTS.test(pathname);
  const kept: Record<string, string | undefined> = isInPlace
    ? { ...params, sort: '', page: '', view: '' }
    : { lang: params.lang };
  const { q: keyword = '', ...filters } = kept;
  // Starting a search is a step that Back undoes. Changing it is not.
  const open = (path: string, q: string, entered?: string): void =>
    void navigate(path + toQueryString({ q, ...filters }), { replace: keyword !== '', state: entered });
  return {
    keyword,
    onSearch: (q) => open(isInPlace ? pathname : '/Home/find', q),
    onEnter: (q) => open('/Home/find', q, q),
  };
}
