import type { Logger } from './log';

/** Work that no request waits for, but that shutdown does. */
export interface Background {
  run(label: string, task: () => Promise<unknown>): void;
  settled(): Promise<void>;
}

export function createBackground(log: Logger): Background {
  const running = new Set<Promise<unknown>>();
  return {
    run(label, task) {
      const done: Promise<unknown> = task()
        .catch((error: unknown) => log.error({ err: error }, `${label} failed`))
        .finally(() => running.delete(done));
      running.add(done);
    },
    async settled() {
      while (running.size > 0) await Promise.all(running);
    },
  };
}
