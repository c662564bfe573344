import type {
  ApiError,
  CallName,
  Input,
  Output,
  Page,
  PagedCallName,
  Row,
  SendOptions,
} from '@plaza/shared-api';
import type {
  InfiniteData,
  UseInfiniteQueryOptions,
  UseInfiniteQueryResult,
  UseQueryResult,
} from '@tanstack/react-query';
import { api } from './api';
import { usePage } from './navigation';
import { useInfiniteQuery, useQuery } from './use-query';

/** False holds the call back. */
type Wanted<Name extends CallName> = Input<Name> | false;

export interface Asking extends SendOptions {
  /** On the server, the way to ask without HTTP. */
  ask?(name: CallName, input: unknown): Promise<unknown>;
}

export function read<Result>(name: CallName, input: unknown, { ask, signal }: Asking): Promise<Result> {
  if (ask) return ask(name, input) as Promise<Result>;
  return (api[name] as (input: unknown, options: SendOptions) => Promise<Result>)(input, { signal });
}

export function callOptions<Name extends CallName>(
  name: Name,
  input?: Wanted<Name>,
): { queryKey: unknown[]; queryFn(asking: Asking): Promise<Output<Name>>; enabled: boolean } {
  return {
    queryKey: [name, input ?? {}],
    queryFn: (asking) => read(name, input, asking),
    enabled: input !== false,
  };
}

export function useCall<Name extends CallName>(
  name: Name,
  input?: Wanted<Name>,
): UseQueryResult<Output<Name>, ApiError> {
  return useQuery<Output<Name>, ApiError>(callOptions(name, input));
}

type ListOptions<Item> = UseInfiniteQueryOptions<
  Page<Item>,
  ApiError,
  InfiniteData<Page<Item>>,
  unknown[],
  string | undefined
>;

export function listOptions<Name extends PagedCallName>(
  name: Name,
  input?: Wanted<Name>,
): ListOptions<Row<Name>> {
  return {
    queryKey: [name, input ?? {}, 'endless'],
    queryFn: (asking) => read(name, { ...(input as object), cursor: asking.pageParam }, asking),
    initialPageParam: undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    enabled: input !== false,
  };
}

export interface List<Item> {
  query: UseInfiniteQueryResult<InfiniteData<Page<Item>>, ApiError>;
  rows: Item[];
  total: number | undefined;
  /** Set where the address says which page the list starts at. */
  firstPage?: number;
}

export const listOf = <Item>(query: List<Item>['query']): List<Item> => ({
  query,
  rows: query.data?.pages.flatMap(({ data }) => data) ?? [],
  total: query.data?.pages[0]?.total,
});

/** A list that grows by cursor. */
export function useList<Name extends PagedCallName>(name: Name, input?: Wanted<Name>): List<Row<Name>> {
  return listOf(useInfiniteQuery(listOptions(name, input)));
}

/** The main list of a public page. Plain links lead to its further pages, for crawlers and readers without scripts. */
export function useLinkedPages<Name extends PagedCallName>(name: Name, input: Wanted<Name>): List<Row<Name>> {
  const page = usePage();
  return { ...useList(name, input && { ...input, page }), firstPage: page ?? 1 };
}
