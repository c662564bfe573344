import { setImmediate as yieldTurn } from 'node:timers/promises';
import { CompiledQuery, type Kysely, type Transaction } from 'kysely';
import type { SiteEvent } from '../../events';
import { unavailable } from '../../refusal';
import type { Engine, Work } from '../engine';
import type { Tables } from '../tables';
import type { HasWaitedEnough } from './patience';
import type { WriteAheadLog } from './write-ahead-log';

interface Job {
  work: Work<unknown>;
  isBrief: boolean;
  queuedAt: number;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Bounds how long a group keeps reads waiting. */
const MAX_GROUP_SIZE = 32;

const [SAVE, UNDO, RELEASE] = [
  CompiledQuery.raw('savepoint job'),
  CompiledQuery.raw('rollback to job'),
  CompiledQuery.raw('release job'),
];

/**
 * Writes that arrive together share one commit, and so one wait for the disk. Each has a savepoint of its own,
 * so it still stands or falls alone, and none is answered before the commit. Brief writes form groups of their
 * own, which run on the event loop, because that is quicker.
 */
export function createCommitter(
  writers: Record<'brief' | 'offLoop', Kysely<Tables>>,
  log: WriteAheadLog,
  publish: (event: SiteEvent) => void,
  hasWaitedEnough: HasWaitedEnough,
): Engine['transact'] {
  const queue: Job[] = [];
  let isDraining = false;

  /** Gives what to do once the group is committed. */
  async function runJob(
    tx: Transaction<Tables>,
    { work, queuedAt, resolve, reject }: Job,
  ): Promise<() => void> {
    if (hasWaitedEnough(queuedAt)) return () => reject(unavailable());
    const events: SiteEvent[] = [];
    await tx.executeQuery(SAVE);
    try {
      const value = await work(tx, (event) => events.push(event));
      await tx.executeQuery(RELEASE);
      return () => {
        resolve(value);
        for (const event of events) publish(event);
      };
    } catch (error) {
      // A fault such as a full disk ends the whole transaction, and then the whole group fails with it.
      await tx.executeQuery(UNDO).catch(() => Promise.reject(error));
      await tx.executeQuery(RELEASE);
      return () => reject(error);
    }
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (queue.length > 0) {
      // Lets the requests that are already waiting on their sockets join in.
      await yieldTurn();
      const isBrief = queue[0]?.isBrief;
      const size = queue.findIndex((job, place) => job.isBrief !== isBrief || place === MAX_GROUP_SIZE);
      const group = queue.splice(0, size < 0 ? queue.length : size);
      const writer = isBrief ? writers.brief : writers.offLoop;
      const endings: (() => void)[] = [];
      try {
        await writer.transaction().execute(async (tx) => {
          for (const job of group) endings.push(await runJob(tx, job));
        });
        if (isBrief) await log.sync(group.length);
        for (const end of endings) end();
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    isDraining = false;
  }

  return (work, { isBrief = false }) =>
    new Promise((resolve, reject) => {
      queue.push({
        work,
        isBrief,
        queuedAt: performance.now(),
        resolve: resolve as Job['resolve'],
        reject,
      });
      if (!isDraining) void drain();
    });
}
