import { useEffect, useEffectEvent } from 'react';
import { ignoreFailure, quietApi } from '../../lib/api';
import { useRecentSearches } from './recent-searches';

/** Long enough that the halves of a word on its way are not counted. */
const SETTLED_MS = 1500;
let lastCounted = '';

/** Counts and remembers a search once it has stood for a moment. Call the result when it leads somewhere sooner. */
export function useSettledSearch(keyword: string): () => void {
  const { remember } = useRecentSearches();
  function settle(settled: string, isFinished: boolean): void {
    remember(settled, isFinished);
    if (settled !== lastCounted) ignoreFailure(quietApi.countSearch({ keyword: settled }));
    lastCounted = settled;
  }
  const onSettled = useEffectEvent(settle);
  useEffect(() => {
    const timer = setTimeout(() => onSettled(keyword, false), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [keyword]);
  return () => settle(keyword, true);
}
