import { type FacetKind, facetKinds } from '@plaza/shared-api';

// Counting with `group by` takes SQL several times longer than handing over one short text for each app.
// A text is the app's values and then its own id. Each is a number in base 36, ended by a capital that says what it is.

const RADIX = 36;
const FIRST_MARK = 'A'.charCodeAt(0);
const APP = facetKinds.length;
const [ZERO, LETTER_A] = ['0', 'a'].map((character) => character.charCodeAt(0)) as [number, number];

export interface NumberedFacet {
  kind: FacetKind;
  id: number;
}

export interface FacetCount extends NumberedFacet {
  count: number;
  /** One of the apps that were counted. */
  appId: number;
}

const item = (id: number, mark: number): string =>
  id.toString(RADIX) + String.fromCharCode(FIRST_MARK + mark);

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
export function countFacets(joined: string, chosen: readonly NumberedFacet[]): FacetCount[] {
  const wanted = facetKinds.map((kind) => chosen.find((facet) => facet.kind === kind)?.id);
  const allChosen = chosen.reduce((bits, { kind }) => bits | (1 << facetKinds.indexOf(kind)), 0);
  const counts = new Map<number, FacetCount>();
  const ids: number[] = [];
  const marks: number[] = [];
  let [length, number, unmet] = [0, 0, allChosen];

  function countApp(appId: number): void {
    for (let index = 0; index < length; index++) {
      const [id, mark] = [ids[index] as number, marks[index] as number];
      if (unmet & ~(1 << mark)) continue;
      const known = counts.get(id);
      if (known) known.count++;
      else counts.set(id, { id, kind: facetKinds[mark] as FacetKind, count: 1, appId });
    }
  }

  for (let position = 0; position < joined.length; position++) {
    const code = joined.charCodeAt(position);
    if (code < FIRST_MARK || code >= LETTER_A) {
      number = number * RADIX + (code < FIRST_MARK ? code - ZERO : code - LETTER_A + 10);
      continue;
    }
    const mark = code - FIRST_MARK;
    if (mark === APP) {
      countApp(number);
      length = 0;
      unmet = allChosen;
    } else {
      if (wanted[mark] === number) unmet &= ~(1 << mark);
      ids[length] = number;
      marks[length++] = mark;
    }
    number = 0;
  }
  return [...counts.values()];
}
