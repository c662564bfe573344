import { damaged, MAX_KEPT, readRelations, relationIdOf, type Walk, walkWhole } from './parts';

/** Cells that are merged, or that link to a `target`. Rows count from 1, and columns from 0. */
export interface Range {
  top: number;
  bottom: number;
  column: number;
  target?: string;
}

export const columnIndex = (reference: string): number =>
  [...reference.replace(/\d+$/, '')].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

function toRange(reference: string): Range {
  const [first = '', last = first] = reference.split(':');
  const rowOf = (cell: string): number => Number(/\d+$/.exec(cell)?.[0] ?? 0);
  return { top: rowOf(first), bottom: rowOf(last), column: columnIndex(first) };
}

/** A sheet lists these after its rows, so they take a pass of their own. They come from the top down. */
export async function readRanges(walk: Walk, part: string): Promise<Range[]> {
  const relations = await readRelations(walk, part);
  const ranges: Range[] = [];
  await walkWhole(walk, part, {
    open(tag, attributes) {
      const { ref, location } = attributes;
      const address = tag === 'hyperlink' && relations.get(relationIdOf(attributes));
      if (ref && tag === 'mergeCell') ranges.push(toRange(ref));
      else if (ref && address)
        ranges.push({ ...toRange(ref), target: location ? `${address}#${location}` : address });
      if (ranges.length > MAX_KEPT) throw damaged();
    },
  });
  return ranges.sort((a, b) => a.top - b.top);
}
