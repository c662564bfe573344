import type { Output } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import { quietApi } from './api';

export type Waiting = Output<'getWaiting'>;

export const QUEUE_REFRESH_MS = 10_000;
export const WAITING_KEY = ['waiting'];

/** The desk that works through each queue. */
export const desks = [
  { queue: 'application', resource: 'review' },
  { queue: 'claim', resource: 'claims' },
  { queue: 'report', resource: 'reports' },
  { queue: 'held', resource: 'held' },
  { queue: 'appeal', resource: 'appeals' },
  { queue: 'suggestion', resource: 'suggestions' },
] as const;

export function useWaiting(): Waiting | undefined {
  return useQuery({
    queryKey: WAITING_KEY,
    queryFn: () => quietApi.getWaiting(),
    refetchInterval: QUEUE_REFRESH_MS,
  }).data;
}
