import { type FacetKind, facetKinds } from '@plaza/shared-api';

// Counting with `group by` takes SQL several times longer than handing over one short text for each app.
// A text is the app's values and then its own id. Each is a number in base 36, ended by a capital that says what it is.

const RADIX = 36;
const MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const APP = facetKinds.length;
const MAX_VALUES_OF_AN_APP = 256;
/** By character code: a digit's value, or `RADIX` and up for the marks. */
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return MARKS.includes(character) ? RADIX + MARKS.indexOf(character) : Number.parseInt(character, RADIX);
});

export interface NumberedFacet {
  kind: FacetKind;
  id: number;
}

export interface FacetCount extends NumberedFacet {
  count: number;
  /** One of the apps that were counted. */
  appId: number;
}

const item = (id: number, mark: number): string => id.toString(RADIX) + MARKS.charAt(mark);

export const pack = (appId: number, facets: readonly NumberedFacet[]): string =>
  facets.map(({ kind, id }) => item(id, facetKinds.indexOf(kind))).join('') + item(appId, APP);

/** The ids of one app's values, in the order that they were packed. */
export const unpack = (packed: string): number[] =>
  packed
    .split(/[A-Z]/)
    .slice(0, -2)
    .map((digits) => Number.parseInt(digits, RADIX));

/**
 * Counts the values in any number of texts, joined. A value's count is that of the apps which have it
 * and all that is `chosen` of the other kinds, so that one can switch within a kind.
 */
export function countFacets(
  joined: string,
  chosen: readonly NumberedFacet[],
  highestId: number,
): FacetCount[] {
  // This loop sees a million values on a large site, so it keeps to typed arrays and plain numbers.
  const wanted = Int32Array.from(facetKinds, (kind) => chosen.find((facet) => facet.kind === kind)?.id ?? -1);
  const allChosen = chosen.reduce((bits, { kind }) => bits | (1 << facetKinds.indexOf(kind)), 0);
  const counts = new Int32Array(highestId + 1);
  const marks = new Uint8Array(highestId + 1);
  const appIds = new Float64Array(highestId + 1);
  const held = new Int32Array(MAX_VALUES_OF_AN_APP);
  const bytes = Buffer.from(joined, 'latin1');
  let length = 0;
  let number = 0;
  let unmet = allChosen;

  for (let position = 0; position < bytes.length; position++) {
    const digit = DIGITS[bytes[position] as number] as number;
    if (digit < RADIX) {
      number = number * RADIX + digit;
      continue;
    }
    const mark = digit - RADIX;
    if (mark === APP) {
      for (let index = 0; index < length; index++) {
        const id = held[index] as number;
        if (unmet & ~(1 << (marks[id] as number))) continue;
        counts[id] = (counts[id] as number) + 1;
        appIds[id] = number;
      }
      length = 0;
      unmet = allChosen;
    } else {
      if (wanted[mark] === number) unmet &= ~(1 << mark);
      marks[number] = mark;
      held[length++] = number;
    }
    number = 0;
  }

  const counted: FacetCount[] = [];
  counts.forEach((count, id) => {
    if (count > 0)
      counted.push({
        id,
        count,
        kind: facetKinds[marks[id] as number] as FacetKind,
        appId: appIds[id] as number,
      });
  });
  return counted;
}
