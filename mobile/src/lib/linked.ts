import type { ApiError, Output } from '@plaza/shared-api';
import { useIsFetching } from '@tanstack/react-query';
import { type RefObject, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { queryClient, quietApi } from './api';
import { toId, useParam } from './navigation';
import type { List } from './queries';
import { useQuery } from './use-query';

/** The item that the address names, as a notice's link does. Both are empty while it is looked for. */
export interface Linked<Item> {
  item?: Item;
  isGone?: boolean;
}

type LookUp = 'getComment' | 'getRating' | 'getRelease';

export const useLinkedId = (param: string): number | undefined => toId(useParam(param)[0]);

/** Asks for it by id, however far down its list it is. One that belongs to another page counts as gone. */
export function useLinkedCall<Name extends LookUp>(
  name: Name,
  id: number | undefined,
  belongs: (item: Output<Name>) => boolean = () => true,
): Linked<Output<Name>> {
  const { data, error } = useQuery<Output<Name>, ApiError>({
    queryKey: [name, { id }],
    queryFn: ({ signal }) => quietApi[name as LookUp]({ id: id ?? 0 }, { signal }) as Promise<Output<Name>>,
    enabled: id !== undefined,
  });
  return error?.status === 404 || (data && !belongs(data)) ? { isGone: true } : { item: data };
}

/** For a list of one's own, which is short: loads its pages until one has the item. */
export function useLinkedRow<Item extends { id: number }>(
  id: number | undefined,
  { query, rows }: List<Item>,
): Linked<Item> {
  const item = rows.find((row) => row.id === id);
  const isMissing = id !== undefined && !item && query.isSuccess && query.fetchStatus === 'idle';
  const { hasNextPage, fetchNextPage } = query;
  useEffect(() => {
    if (isMissing && hasNextPage && rows.length > 0) void fetchNextPage({ cancelRefetch: false });
  }, [isMissing, hasNextPage, fetchNextPage, rows.length]);
  return { item, isGone: isMissing && !hasNextPage };
}

/** So that Back finds the page where it was left. */
const arrivedAt = new Set<string>();

/** Scrolls to the element, and again when the page has loaded, since what arrives above it pushes it down. */
export function useBringIntoView(isWanted: boolean): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const { key } = useLocation();
  const isLoading = useIsFetching() > 0;
  useEffect(() => {
    const target = element.current;
    if (!isWanted || !target || arrivedAt.has(key)) return undefined;
    target.scrollIntoView({ block: target.offsetHeight < window.innerHeight / 2 ? 'center' : 'start' });
    if (document.activeElement === document.body) target.focus({ preventScroll: true });
    // By a timer, because the rows that were drawn with it may be about to ask for more.
    const timer = setTimeout(() => !isLoading && queryClient.isFetching() === 0 && arrivedAt.add(key));
    return () => clearTimeout(timer);
  }, [isWanted, isLoading, key]);
  return element;
}
