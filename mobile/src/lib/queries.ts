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
import { createSubmitter } from '@plaza/shared-api';
import {
  type InfiniteData,
  type UseInfiniteQueryOptions,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useState } from 'react';
import { api, refresh, refreshAll } from './api';

/** False holds the call back. */
type Wanted<Name extends CallName> = Input<Name> | false;

function send<Result>(name: CallName, input: unknown, options: SendOptions): Promise<Result> {
  return (api[name] as (input: unknown, options: SendOptions) => Promise<Result>)(input, options);
}

export function callOptions<Name extends CallName>(
  name: Name,
  input?: Wanted<Name>,
): { queryKey: unknown[]; queryFn(options: SendOptions): Promise<Output<Name>>; enabled: boolean } {
  return {
    queryKey: [name, input ?? {}],
    queryFn: ({ signal }) => send(name, input, { signal }),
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
    queryFn: ({ pageParam: cursor, signal }) => send(name, { ...(input as object), cursor }, { signal }),
    initialPageParam: undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    enabled: input !== false,
  };
}

export interface List<Item> {
  query: UseInfiniteQueryResult<InfiniteData<Page<Item>>, ApiError>;
  rows: Item[];
  total: number | undefined;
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

type Action<Given, Result> = UseMutationResult<Result, ApiError, Given>;

/**
 * A write. The transport has shown any failure already, so the screen only marks the fields at fault.
 * A call that creates passes `once` on, and a retry then does nothing twice.
 */
export function useAction<Result, Given = void>(
  write: (given: Given, once: SendOptions) => Promise<Result>,
  onDone?: (result: Result) => void,
): Action<Given, Result> {
  const [submit] = useState(() => createSubmitter());
  return useMutation({
    mutationFn: (given) => submit(given, (once) => write(given, once)),
    onSuccess(result) {
      onDone?.(result);
      // After the screen has had its turn to leave, so that it does not ask for what it just deleted.
      setTimeout(refreshAll);
    },
    // It may have happened without an answer, or someone else got there first: the screen shows how things stand.
    onError({ status }) {
      if (status === 0) void refresh('getProfile');
      if (status === 0 || status === 404 || status === 409) void refreshAll();
    },
  });
}
