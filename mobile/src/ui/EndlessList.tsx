import type { ReactElement, ReactNode } from 'react';
import { useCommonWords } from '../i18n/common';
import { useOnSight } from '../lib/browser';
import type { List } from '../lib/queries';
import { Button } from './Button';
import layout from './layout.module.css';
import { Loaded } from './States';

interface LoadMoreProps extends Pick<List<unknown>, 'query'> {
  /** For a list in the middle of a page, which would otherwise keep what follows out of reach. */
  waitsForTap?: boolean;
}

/** Loads the next page as it nears the screen. The button is for keyboards, and for a page that failed. */
export function LoadMore({ query, waitsForTap }: LoadMoreProps): ReactNode {
  const t = useCommonWords();
  const ref = useOnSight(() => void query.fetchNextPage({ cancelRefetch: false }), { rootMargin: '600px' });
  if (!query.hasNextPage) return null;
  const isIdle = !query.isFetching && !query.isFetchNextPageError;
  return (
    <Button
      ref={isIdle && !waitsForTap ? ref : undefined}
      look="quiet"
      disabled={query.isFetching}
      onClick={() => query.fetchNextPage()}
    >
      {query.isFetchNextPageError ? t.retry : t.loadMore}
    </Button>
  );
}

interface EndlessListProps<Item> extends Pick<LoadMoreProps, 'waitsForTap'> {
  list: List<Item>;
  empty: ReactNode;
  /** Must give each row a key. */
  children(row: Item, index: number): ReactNode;
  className?: string;
}

export function EndlessList<Item>({
  list,
  empty,
  children,
  className = layout.rows,
  waitsForTap,
}: EndlessListProps<Item>): ReactElement {
  return (
    <Loaded query={list.query}>
      {() =>
        list.rows.length === 0 ? (
          empty
        ) : (
          <>
            <div className={className}>{list.rows.map(children)}</div>
            <LoadMore query={list.query} waitsForTap={waitsForTap} />
          </>
        )
      }
    </Loaded>
  );
}
