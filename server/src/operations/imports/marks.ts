import { crc32 } from 'node:zlib';
import type { RowValues } from './parse-row';

// An import notes a digest of each value that a list gave. The next one then takes only what the list has changed,
// so that an app keeps what ops, its owner or upkeep have done to it since.

export type Digests = Record<string, number>;

export interface Mark {
  identity: string;
  /** Tells apart two lists that name the same app. */
  origin: string;
  digests: Digests;
}

/** A change in one of these needs the others to make sense. */
const together = [
  ['category', 'subcategory'],
  ['tags', 'otherPlatforms'],
  ['version', 'releasedAt', 'releaseNotes', 'releaseNotesZh', 'releaseNotesEn'],
];

export const digestsOf = (values: RowValues): Digests =>
  Object.fromEntries(Object.entries(values).map(([column, value]) => [column, crc32(JSON.stringify(value))]));

/** The values that differ from what the list said last time. */
export function keepChanged(values: RowValues, digests: Digests, earlier: Digests): RowValues {
  const changed = Object.keys(values).filter((column) => digests[column] !== earlier[column]);
  const kept = changed.flatMap((column) => together.find((group) => group.includes(column)) ?? column);
  return Object.fromEntries(Object.entries(values).filter(([column]) => kept.includes(column)));
}
