import { type FacetKind, facetKinds } from '@plaza/shared-api';

// Counting with `group by` takes SQL several times longer than handing over one short text for each app.
// A text is 32-bit items in base64: the app's values, and then its own id. An item's low bits say which it is.

const MARK_BITS = 3;
const MARK = 0b111;
const APP = facetKinds.length;
const ITEM_BYTES = 4;
/** Three items need no padding in base64, so texts can be joined and decoded as one. */
const ITEMS_IN_A_GROUP = 3;

export interface NumberedFacet {
  kind: FacetKind;
  id: number;
}

export interface FacetCount extends NumberedFacet {
  count: number;
  /** One of the apps that were counted. */
  appId: number;
}

export interface Packed {
  /** Any number of texts. */
  joined: string;
  /** Apps among them that do not count. */
  hiddenIds: readonly number[];
}

export function pack(appId: number, facets: readonly NumberedFacet[]): string {
  const length = Math.ceil((facets.length + 1) / ITEMS_IN_A_GROUP) * ITEMS_IN_A_GROUP;
  const bytes = Buffer.alloc(length * ITEM_BYTES);
  for (let place = 0; place < length; place++) {
    const facet = facets[place];
    const [id, mark] = facet ? [facet.id, facetKinds.indexOf(facet.kind)] : [appId, APP];
    bytes.writeUInt32LE(id * (MARK + 1) + mark, place * ITEM_BYTES);
  }
  return bytes.toString('base64');
}

function itemsOf(packed: string): DataView {
  const { buffer, byteOffset, length } = Buffer.from(packed, 'base64');
  return new DataView(buffer, byteOffset, length);
}

/** The ids of one app's values in the order that they were packed, and then its own. */
export function unpack(packed: string): number[] {
  const items = itemsOf(packed);
  return Array.from(
    { length: items.byteLength / ITEM_BYTES },
    (_, place) => items.getUint32(place * ITEM_BYTES, true) >>> MARK_BITS,
  );
}

/** By value's id. */
type Tallies = Record<'counts' | 'marks' | 'appIds', Int32Array>;

/** It sees a million items on a large site, so it stands alone for the compiler, and keeps to typed arrays. */
function tally(
  items: DataView,
  wanted: Int32Array,
  allChosen: number,
  isHidden: Uint8Array,
  { counts, marks, appIds }: Tallies,
): void {
  let start = 0;
  let unmet = allChosen;
  for (let at = 0, end = items.byteLength; at < end; at += ITEM_BYTES) {
    const item = items.getInt32(at, true);
    const id = item >>> MARK_BITS;
    if ((item & MARK) !== APP) {
      if (wanted[item & MARK] === id) unmet &= ~(1 << (item & MARK));
      continue;
    }
    const lacksSeveral = (unmet & (unmet - 1)) !== 0;
    if (!lacksSeveral && !(id < isHidden.length && isHidden[id])) {
      for (; start < at; start += ITEM_BYTES) {
        const value = items.getInt32(start, true);
        const valueId = value >>> MARK_BITS;
        if (unmet & ~(1 << (value & MARK)) || (counts[valueId] as number)++ > 0) continue;
        marks[valueId] = value & MARK;
        appIds[valueId] = id;
      }
    }
    start = at + ITEM_BYTES;
    unmet = allChosen;
  }
}

/** A value's count is that of the apps which have it and all that is `chosen` of the other kinds, so that one can switch within a kind. */
export function countFacets(
  { joined, hiddenIds }: Packed,
  chosen: readonly NumberedFacet[],
  highestId: number,
): FacetCount[] {
  const wanted = Int32Array.from(facetKinds, (kind) => chosen.find((facet) => facet.kind === kind)?.id ?? -1);
  const allChosen = chosen.reduce((bits, { kind }) => bits | (1 << facetKinds.indexOf(kind)), 0);
  const isHidden = new Uint8Array(hiddenIds.reduce((highest, id) => Math.max(highest, id), 0) + 1);
  for (const id of hiddenIds) isHidden[id] = 1;
  const byValue = (): Int32Array => new Int32Array(highestId + 1);
  const [counts, marks, appIds] = [byValue(), byValue(), byValue()];
  tally(itemsOf(joined), wanted, allChosen, isHidden, { counts, marks, appIds });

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
