import type { ReactElement, ReactNode } from 'react';
import { useCommonWords } from '../i18n/common';
import { useOnSight } from '../lib/browser';
import { useAddressWith } from '../lib/navigation';
import type { List } from '../lib/queries';
import { Button, LinkButton } from './Button';
import layout from './layout.module.css';
import { Loaded } from './States';

interface LoadMoreProps extends Pick<List<unknown>, 'query' | 'firstPage'> {
  /** For a list in the middle of a page, which would otherwise keep what follows out of reach. */
  waitsForTap?: boolean;
}

/** Loads the next page as it nears the screen. The control is for keyboards, crawlers and a page that failed. */
export function LoadMore({ query, firstPage, waitsForTap }: LoadMoreProps): ReactNode {
  const t = useCommonWords();
  const addressWith = useAddressWith();
  const load = (): void => void query.fetchNextPage({ cancelRefetch: false });
  const onSight = useOnSight(load, { rootMargin: '600px' });
  if (!query.hasNextPage) return null;
  const ref = !query.isFetching && !query.isFetchNextPageError && !waitsForTap ? onSight : undefined;
  if (!firstPage || query.isFetchNextPageError)
    return (
      <Button ref={ref} look="quiet" disabled={query.isFetching} onClick={load}>
        {query.isFetchNextPageError ? t.retry : t.loadMore}
      </Button>
    );
  return (
    <LinkButton
      ref={ref}
      look="quiet"
      rel="next"
      to={addressWith('page', firstPage + (query.data?.pages.length ?? 1))}
      onClick={(event) => {
        event.preventDefault();
        load();
      }}
    >
      {t.loadMore}
    </LinkButton>
  );
}

function PreviousPage({ page }: { page: number }): ReactElement {
  return (
    <LinkButton look="quiet" rel="prev" to={useAddressWith()('page', page > 1 ? page : undefined)}>
      {useCommonWords().previousPage}
    </LinkButton>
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
  const { firstPage } = list;
  return (
    <Loaded query={list.query}>
      {() =>
        list.rows.length === 0 ? (
          empty
        ) : (
          <>
            {firstPage !== undefined && firstPage > 1 && <PreviousPage page={firstPage - 1} />}
            <div className={className}>{list.rows.map(children)}</div>
            <LoadMore query={list.query} firstPage={firstPage} waitsForTap={waitsForTap} />
          </>
        )
      }
    </Loaded>
  );
}
