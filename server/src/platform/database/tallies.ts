import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../log';
import { after, type Clock, SECOND } from '../time';
import type { Writer } from './database';

/** Adds an amount to what the key names, in the database. */
export type Counter<Key> = (tx: Writer, sums: readonly (Key & { amount: number })[]) => Promise<void>;

/** Something to count, made by `tallyOf`. */
export interface Tally {
  counter: Counter<never>;
  key: object;
  amount: number;
}

export function tallyOf<Key extends object>(counter: Counter<Key>, key: Key, amount = 1): Tally {
  return { counter, key, amount };
}

export interface TallyBuffer {
  add(tallies: readonly Tally[]): void;
  /** For a read of the figures, which must not wait behind a long write. */
  flushUnlessBusy(): Promise<void>;
  close(): Promise<void>;
}

const FLUSH_DELAY = SECOND;
const READERS_PATIENCE = SECOND / 2;
/** Guests choose the words of a search, so an outage must not let them fill the memory. */
const MAX_KEYS = 50_000;
/** Other writes get their turn between two transactions. */
const SUMS_PER_TRANSACTION = 500;

type Gathered = Map<Counter<never>, Map<string, Tally>>;

/** Always in one order, so that the flushes of two processes cannot deadlock. */
const inOrder = (gathered: Gathered): Tally[] =>
  [...gathered]
    .sort(([a], [b]) => (a.name < b.name ? -1 : 1))
    .flatMap(([, sums]) => [...sums.keys()].sort().map((name) => sums.get(name) as Tally));

async function writeAll(tx: Writer, tallies: readonly Tally[]): Promise<void> {
  for (const counter of new Set(tallies.map((tally) => tally.counter))) {
    const own = tallies.filter((tally) => tally.counter === counter);
    await counter(tx, own.map(({ key, amount }) => ({ ...key, amount })) as never[]);
  }
}

/** Counting a visit in a transaction of its own would make every visitor wait for the same few rows. */
export function createTallyBuffer(
  write: (work: (tx: Writer) => Promise<void>) => Promise<void>,
  clock: Clock,
  log: Logger,
): TallyBuffer {
  let gathered: Gathered = new Map();
  let timer: NodeJS.Timeout | undefined;
  let lastFlush = Promise.resolve();
  let isFlushQueued = false;

  function add(tallies: Iterable<Tally>): void {
    for (const tally of tallies) {
      const sums = gathered.get(tally.counter) ?? new Map<string, Tally>();
      const name = JSON.stringify(tally.key);
      const earlier = sums.get(name);
      if (earlier) earlier.amount += tally.amount;
      else if (sums.size < MAX_KEYS) sums.set(name, { ...tally });
      gathered.set(tally.counter, sums);
      timer ??= setTimeout(flush, FLUSH_DELAY).unref();
    }
  }

  /** What fails is kept for the next time, unless that might count it twice. */
  async function writeGathered(): Promise<void> {
    isFlushQueued = false;
    const taken = inOrder(gathered);
    gathered = new Map();
    clearTimeout(timer);
    timer = undefined;
    let written = 0;
    try {
      while (written < taken.length) {
        const [start, end] = [written, written + SUMS_PER_TRANSACTION];
        await write(async (tx) => {
          await writeAll(tx, taken.slice(start, end));
          written = end;
        });
      }
    } catch (error) {
      log.warn({ err: error }, 'tallies could not be written');
      add(taken.slice(written));
    }
  }

  function flush(): Promise<void> {
    // All who ask during one flush share the next.
    if (!isFlushQueued) lastFlush = lastFlush.then(writeGathered);
    isFlushQueued = true;
    return lastFlush;
  }

  return {
    add,
    async flushUnlessBusy() {
      const deadline = after(clock(), READERS_PATIENCE);
      const flushed = flush().then(() => true);
      while (clock() < deadline) if (await Promise.race([flushed, sleep(READERS_PATIENCE / 10)])) return;
    },
    async close() {
      await flush();
      clearTimeout(timer);
    },
  };
}
