import type { AppSort } from '../apps/facts';
import type { Pair } from '../language';

/** The shelves that fill themselves. Each is the start of the list with that sort. */
export const automaticShelfNames = {
  updated: ['最近更新', 'Recently updated'],
  rating: ['高分应用', 'Top rated'],
  newest: ['新上架', 'New'],
} as const satisfies Partial<Record<AppSort, Pair>>;

export type AutomaticShelf = keyof typeof automaticShelfNames;
export const automaticShelves = Object.keys(automaticShelfNames) as AutomaticShelf[];
