import { privateStore } from '../../lib/device-storage';
import { useProfile } from '../../lib/session';
import { useStore } from '../../lib/store';

const KEPT_COUNT = 8;
const GUEST = 0;
const NONE: string[] = [];

interface RecentSearches {
  keywords: string[];
  remember(keyword: string): void;
  forget(): void;
}

/** They stay on this device, apart for each person who uses it. */
export function useRecentSearches(): RecentSearches {
  const store = privateStore(useProfile()?.id ?? GUEST, 'searches', NONE);
  return {
    keywords: useStore(store),
    remember(keyword) {
      const [latest = '', ...older] = store.get();
      // The latest one may have been this one, half typed.
      const kept = keyword.startsWith(latest) ? older : [latest, ...older];
      const others = kept.filter((other) => other.toLowerCase() !== keyword.toLowerCase());
      store.set([keyword, ...others].slice(0, KEPT_COUNT));
    },
    forget: () => store.set(NONE),
  };
}
