import { useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { useWasServed } from '../lib/served';

const positions = new Map<string, number>();
/** The place, among its page's links, of the last one that had the focus. */
const focusedLinks = new Map<string, number>();

/** A new page starts at the top, and Back returns to where its page and its focus were left. The cached lists give it its height at once. */
export function useScrollRestoration(): void {
  const { key, pathname } = useLocation();
  const type = useNavigationType();
  const lastPath = useRef(pathname);
  // The reader may have scrolled a page from the server before the scripts arrived.
  const [servedKey] = useState(useWasServed() && key);

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const onlyFilterChanged = type === NavigationType.Replace && lastPath.current === pathname;
    lastPath.current = pathname;
    const isServedPage = key === servedKey && !positions.has(key);
    if (!onlyFilterChanged && !isServedPage)
      window.scrollTo(0, type === NavigationType.Pop ? (positions.get(key) ?? 0) : 0);

    const remember = (): void => void positions.set(key, window.scrollY);
    remember();
    window.addEventListener('scroll', remember, { passive: true });
    if (type === NavigationType.Pop)
      document.links[focusedLinks.get(key) ?? -1]?.focus({ preventScroll: true });
    const rememberFocus = ({ target }: Event): void =>
      void focusedLinks.set(key, [...document.links].indexOf(target as HTMLAnchorElement));
    window.addEventListener('focusin', rememberFocus);
    return () => {
      window.removeEventListener('scroll', remember);
      window.removeEventListener('focusin', rememberFocus);
    };
  }, [key, pathname, type, servedKey]);
}
