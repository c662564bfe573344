import { type CallName, createClient, createTransport, isWorthRetrying } from '@plaza/shared-api';
import { QueryClient } from '@tanstack/react-query';
import { languageStore } from '../i18n/language';
import { toast } from './toasts';

export const API_BASE: string = import.meta.env.VITE_API_BASE ?? '';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Kept for long, so that going back finds a list as it was left.
    queries: {
      staleTime: 10_000,
      gcTime: 30 * 60_000,
      retry: (failures, error) => failures < 1 && isWorthRetrying(error),
    },
    mutations: { networkMode: 'always' },
  },
});

export async function refresh(...names: CallName[]): Promise<void> {
  await Promise.all(names.map((name) => queryClient.invalidateQueries({ queryKey: [name] })));
}

const LOADED_ONCE: readonly unknown[] = ['getProfile', 'getSite'] satisfies CallName[];

/** After a write: what is on screen loads again now, and the rest when it is next shown. */
export function refreshAll(): Promise<void> {
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => !LOADED_ONCE.includes(queryKey[0]) });
}

export const api = createClient(
  createTransport({
    base: API_BASE,
    as: 'user',
    language: languageStore.get,
    onNotice: toast,
    onError({ code }) {
      const standingChanged = code === 'NOT_SIGNED_IN' || code === 'SUSPENDED' || code === 'NOT_A_PUBLISHER';
      if (standingChanged && queryClient.getQueryData(['getProfile'])) void refresh('getProfile');
    },
  }),
);

/** For counters and marks, where nobody waits for the answer and a failure is not worth a word. */
export const quietApi = createClient(
  createTransport({ base: API_BASE, as: 'user', language: languageStore.get, onNotice: () => {} }),
);

export function ignoreFailure(request: Promise<unknown>): void {
  request.catch(() => {});
}
