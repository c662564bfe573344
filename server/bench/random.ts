/** The same seed gives the same site, and the same requests. */
export function createRandom(seed: number): Random {
  let state = seed >>> 0;
  const fraction = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return {
    fraction,
    upTo: (max) => 1 + Math.floor(fraction() * max),
    skewedUpTo: (max) => 1 + Math.floor(fraction() ** 3 * max),
    pick: <Item>(items: readonly Item[]) => items[Math.floor(fraction() * items.length)] as Item,
  };
}

export interface Random {
  fraction(): number;
  /** From 1 to `max`, evenly. */
  upTo(max: number): number;
  /** From 1 to `max`, with a tenth of the draws in the first thousandth. */
  skewedUpTo(max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}
