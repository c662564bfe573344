import type { Sheet } from '../sheet';
import { readNumberFormats } from './formats';
import { damaged, openArchive, readRelations, relationIdOf, walkWhole } from './parts';
import { type Range, readRanges } from './ranges';
import { readRows } from './rows';
import { readSharedStrings } from './strings';

// Read here, as a stream. The libraries that give link targets, merged cells and formats
// hold a whole unpacked sheet in memory several times over.

const MAX_SHEETS = 1000;

/** The workbook's visible sheets. */
export async function readWorksheets(bytes: Buffer): Promise<Sheet[]> {
  const walk = await openArchive(bytes);
  const main = (await readRelations(walk, '')).get('kind:officeDocument') ?? 'xl/workbook.xml';
  const parts = await readRelations(walk, main);
  const visible: { name: string; part: string }[] = [];
  let startsIn1904 = false;
  await walkWhole(walk, main, {
    open(tag, attributes) {
      const part = parts.get(relationIdOf(attributes));
      if (tag === 'workbookPr') startsIn1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
      if (tag === 'sheet' && part && !/hidden/i.test(attributes.state ?? ''))
        visible.push({ name: attributes.name ?? part, part });
      if (visible.length > MAX_SHEETS) throw damaged();
    },
  });
  if (visible.length === 0) throw damaged();

  const workbook = {
    walk,
    sharedString: await readSharedStrings(walk, parts.get('kind:sharedStrings') ?? ''),
    showNumber: await readNumberFormats(walk, parts.get('kind:styles') ?? '', startsIn1904),
  };
  return visible.map(({ name, part }) => {
    let ranges: Promise<Range[]> | undefined;
    return { name, rows: () => readRows(workbook, part, () => (ranges ??= readRanges(walk, part))) };
  });
}
