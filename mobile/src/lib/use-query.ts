import { useInfiniteQuery as useLiveList, useQuery as useLiveQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';

/** How a query stands in the page that the server is drawing. */
export const ServedQueries = createContext<(options: never) => unknown>(() => undefined);

const useServedQuery = (options: never): unknown => use(ServedQueries)(options);

// On the server nothing changes while a page is drawn, and react-query's observers would cost a quarter of its time.

export const useQuery = import.meta.env.SSR ? (useServedQuery as typeof useLiveQuery) : useLiveQuery;
export const useInfiniteQuery = import.meta.env.SSR ? (useServedQuery as typeof useLiveList) : useLiveList;
