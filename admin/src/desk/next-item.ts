import type { QueueRow } from './desk-kind';

/** The first item after the open one, going round, that no colleague holds. */
export function nextFree<Item extends QueueRow>(
  items: readonly Item[],
  openId: number | undefined,
  isTaken: (item: Item) => boolean,
): Item | undefined {
  const start = items.findIndex(({ id }) => id === openId) + 1;
  return [...items.slice(start), ...items.slice(0, start)].find(
    (item) => item.id !== openId && !isTaken(item),
  );
}
