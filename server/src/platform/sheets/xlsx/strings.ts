import { damaged, MAX_TEXT_LENGTH, unescapeText, type Visitor, type Walk, walkWhole } from './parts';

const MAX_SHARED_STRINGS = 4_000_000;
const PIECE = 1024 * 1024;

/** Gathers the runs of one string, without the pronunciation guides that East Asian versions add. */
export function createTextGatherer(): Required<Visitor> & { take(): string } {
  let gathered = '';
  let isInGuide = false;
  return {
    open(tag) {
      if (tag === 'rPh') isInGuide = true;
    },
    close(tag, text) {
      if (tag === 'rPh') isInGuide = false;
      else if (tag === 't' && !isInGuide) gathered += text;
      if (gathered.length > MAX_TEXT_LENGTH) throw damaged();
    },
    take() {
      const text = unescapeText(gathered);
      gathered = '';
      return text;
    },
  };
}

/** Kept as bytes, which takes half the memory of strings and frees the pieces that they were cut from. */
export async function readSharedStrings(walk: Walk, name: string): Promise<(index: number) => string> {
  const gatherer = createTextGatherer();
  const blocks: Buffer[] = [];
  const places: number[] = [];
  let used = 0;
  const close = (tag: string, text: string): void => {
    gatherer.close(tag, text);
    if (tag !== 'si') return;
    if (places.length >= MAX_SHARED_STRINGS * 3) throw damaged();
    const bytes = Buffer.from(gatherer.take());
    if (used + bytes.length > (blocks.at(-1)?.length ?? -1))
      [used] = [0, blocks.push(Buffer.allocUnsafe(Math.max(PIECE, bytes.length)))];
    places.push(blocks.length - 1, used, used + bytes.copy(blocks.at(-1) as Buffer, used));
    used += bytes.length;
  };
  await walkWhole(walk, name, { open: gatherer.open, close });
  return (index) => {
    const block = Number.isInteger(index) ? blocks[places[index * 3] ?? -1] : undefined;
    if (!block) throw damaged();
    return block.toString('utf8', places[index * 3 + 1], places[index * 3 + 2]);
  };
}
