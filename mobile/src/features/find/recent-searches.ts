import { privateStore } from '../../lib/device-storage';
import { useProfile } from '../../lib/session';
import { useStore } from '../../lib/store';

const KEPT_COUNT = 8;
const GUEST = 0;
const NONE: string[] = [];
let unfinished: string | undefined;

interface RecentSearches {
  keywords: string[];
  /** A keyword that only stood for a while is not finished, and gives way to the same one typed further. */
  remember(keyword: string, isFinished?: boolean): void;
  forget(): void;
}

/** They stay on this device, apart for each person who uses it. */
export function useRecentSearches(): RecentSearches {
  const store = privateStore(useProfile()?.id ?? GUEST, 'searches', NONE);
  return {
    keywords: useStore(store),
    remember(keyword, isFinished = true) {
      const [latest = ''] = store.get();
      // On its way to being deleted, or already kept.
      if (!isFinished && latest.startsWith(keyword)) return;
      const halfTyped = unfinished && keyword.startsWith(unfinished) ? unfinished : '';
      const others = store
        .get()
        .filter((other) => other !== halfTyped && other.toLowerCase() !== keyword.toLowerCase());
      store.set([keyword, ...others].slice(0, KEPT_COUNT));
      unfinished = isFinished ? undefined : keyword;
    },
    forget: () => store.set(NONE),
  };
}
