import {
  type CallName,
  type Client,
  createClient,
  createTransport,
  isWorthRetrying,
  type Notice,
} from '@plaza/shared-api';
import { onlineManager, QueryClient } from '@tanstack/react-query';
import { languageStore } from '../i18n/language';
import { toast } from './toasts';

export const API_BASE: string = import.meta.env.VITE_API_BASE ?? '';

// It starts out believing in a network, and would then miss its return.
if (!import.meta.env.SSR) onlineManager.setOnline(navigator.onLine);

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

const KEPT_CALLS: readonly unknown[] = ['getProfile', 'getSiteBrief'] satisfies CallName[];
const pageData = {
  predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => !KEPT_CALLS.includes(queryKey[0]),
};

/** After a write: what is on screen loads again now, and the rest when it is next shown. */
export const refreshAll = (): Promise<void> => queryClient.invalidateQueries(pageData);

export const forgetAll = (): void => queryClient.removeQueries(pageData);

/** Who this tab believes is signed in. */
export const currentUserId = (): number | undefined =>
  queryClient.getQueryData<{ id: number } | null>(['getProfile'])?.id;

const PROFILE_IS_STALE: readonly string[] = ['NOT_SIGNED_IN', 'WRONG_CALLER', 'SUSPENDED', 'NOT_A_PUBLISHER'];

function connect(onNotice: (notice: Notice) => void): Client {
  return createClient(
    createTransport({
      base: API_BASE,
      as: 'user',
      language: languageStore.get,
      callerId: currentUserId,
      onNotice,
      onError({ code }) {
        if (PROFILE_IS_STALE.includes(code) && currentUserId()) void refresh('getProfile');
      },
    }),
  );
}

export const api = connect(toast);

/** For counters and marks, where nobody waits for the answer and a failure is not worth a word. */
export const quietApi = connect(() => {});

export function ignoreFailure(request: Promise<unknown>): void {
  request.catch(() => {});
}
