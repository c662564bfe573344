import pLimit, { type LimitFunction } from 'p-limit';

export type InTurn = <Value>(host: string, work: () => Promise<Value>) => Promise<Value>;

/** Runs one piece of work for each host at a time, and forgets a host that has none. */
export function createHostTurns(): InTurn {
  const queues = new Map<string, { limit: LimitFunction; size: number }>();
  return async (host, work) => {
    const queue = queues.get(host) ?? { limit: pLimit(1), size: 0 };
    queues.set(host, queue);
    queue.size++;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.size === 0) queues.delete(host);
    }
  };
}
