import { limits } from '@plaza/shared-api';
import { both } from '../../../platform/in-both-languages';
import { type Sheet, SheetFault, type SheetRow } from '../../../platform/sheets/sheet';
import { CORRECTED, type Mapper, SURE } from '../mapping';
import { type Entry, isWebAddress, type List, namesAnApp } from './entry';

interface Header extends Pick<Entry, 'names' | 'meanings'> {
  sheet: Sheet;
  rowNumber: number;
}

const MAX_ROWS_ABOVE = 50;
/** A spreadsheet may save all of its rows, blank or not, but no more. */
const LAST_ROW_OF_A_SPREADSHEET = 1_048_576;

const countKnown = ({ meanings }: Header): number => meanings.filter(Boolean).length;
const holdsApps = (header: Header): boolean => namesAnApp(header) && countKnown(header) > 1;
const countNamed = ({ names }: Header): number => names.filter(Boolean).length;
/** The best is one that holds apps, then the one that is best understood, then the widest. */
const scoreOf = (header: Header): number =>
  Number(holdsApps(header)) * 1e6 + countKnown(header) * 1e3 + Math.min(countNamed(header), 999);

/** Where no row names a title and a link, the best one above the first address still serves for ops to map. */
async function findIn(sheet: Sheet, mapper: Mapper): Promise<Header | SheetFault | undefined> {
  let best: Header | undefined;
  let haveAppsBegun = false;
  const likeliest = (): Header | undefined =>
    best && (haveAppsBegun || countKnown(best) > 1) ? best : undefined;
  try {
    for await (const { number, cells } of sheet.rows()) {
      const names = cells.map((cell) => cell.trim());
      const header = { sheet, rowNumber: number, names, meanings: mapper.map(names) };
      if (holdsApps(header)) return header;
      if (number > MAX_ROWS_ABOVE) break;
      if (countNamed(header) < 2) continue;
      haveAppsBegun ||= names.some(isWebAddress);
      if (!haveAppsBegun && (!best || scoreOf(header) > scoreOf(best))) best = header;
    }
    return likeliest();
  } catch (error) {
    // Under the wrong delimiter a good file may not parse, so this is raised only if no reading has a header.
    if (error instanceof SheetFault) return likeliest() ?? error;
    throw error;
  }
}

function checkRepeats({ names, meanings, rowNumber }: Header, mapper: Mapper): void {
  for (const meaning of meanings) {
    if (!meaning || meaning.doubt > SURE) continue;
    const rivals = names.filter(
      (name) =>
        mapper.meaningOf(name)?.column === meaning.column && mapper.meaningOf(name)?.doubt === meaning.doubt,
    );
    if (rivals.length < 2) continue;
    const quoted = rivals.map((name) => `“${name}”`);
    const advice = meaning.doubt === CORRECTED ? 'Map only one of them.' : 'Keep one of them.';
    throw new SheetFault(
      both(
        `${quoted.join('和')}是同一列，请只保留一个。`,
        `${quoted.join(' and ')} both mean ${meaning.column}. ${advice}`,
      ),
      rowNumber,
    );
  }
}

/** Finds the header row, and with it the delimiter or the worksheet that holds the apps. */
async function findHeader(sheets: readonly Sheet[], mapper: Mapper): Promise<Header | SheetFault> {
  const findings: (Header | SheetFault | undefined)[] = [];
  for (const sheet of sheets) findings.push(await findIn(sheet, mapper));
  const headers = findings.filter(
    (finding): finding is Header => finding !== undefined && !(finding instanceof SheetFault),
  );
  const [best] = headers.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const fault = findings.find((finding) => finding instanceof SheetFault);
  if (!best)
    return (
      fault ??
      new SheetFault(
        both(
          '找不到表头。第一行应写明列名，例如：名称、链接、分类。',
          'No header row was found. Name the columns in the first row, such as title, link, category.',
        ),
      )
    );
  const worksheets = headers
    .filter(holdsApps)
    .flatMap(({ sheet }) => (sheet.name ? [`“${sheet.name}”`] : []));
  if (worksheets.length > 1)
    throw new SheetFault(
      both(
        `工作表${worksheets.join('、')}都含有应用，请只保留一个。`,
        `The sheets ${worksheets.join(', ')} all hold apps. Keep one, or import them one by one.`,
      ),
    );
  return best;
}

export const tooManyRows = (): SheetFault => {
  const limit = limits.importRows.toLocaleString('en');
  return new SheetFault(
    both(`文件超过 ${limit} 行，请拆分。`, `The file has more than ${limit} rows. Split it.`),
  );
};

/** A quote that is closed by an inch mark at the end of a later cell is valid CSV, with whole rows inside one cell. */
function seemsToHoldRows({ sheet: { delimiter }, names }: Header, cell: string, linkPlace: number): boolean {
  if (!delimiter || !cell.includes('\n')) return false;
  const lines = cell
    .split('\n')
    .slice(1)
    .map((line) => line.split(delimiter));
  return lines.some(
    (cells) =>
      (linkPlace > 0 || cells.length >= names.length) &&
      cells.length > 1 &&
      /^(https?:\/\/|[\w-]+\.)[^\s]+$/.test(cells[linkPlace] ?? ''),
  );
}

function toEntry(header: Header, { number, cells, behind, unsaved, progress }: SheetRow): Entry {
  const { sheet, names, meanings } = header;
  const linkPlace = meanings.findIndex((meaning) => meaning?.column === 'link');
  const entry: Entry = {
    behind,
    unsaved,
    progress,
    row: number,
    names,
    meanings,
    values: names.map((_, index) => cells[index] ?? ''),
  };
  // In a workbook, such a cell is a note beside the table.
  if (sheet.delimiter && cells.slice(names.length).some((cell) => cell.trim()))
    entry.fault = both(
      '这一行的单元格比表头多。含有分隔符的文本需要加引号。',
      'This row has more cells than the header. Text that holds the delimiter needs quotes.',
    );
  if (cells.some((cell) => seemsToHoldRows(header, cell, linkPlace)))
    entry.warning = both(
      '这一行的某个单元格里似乎包含了后面的几行。请检查引号是否闭合。',
      'A cell of this row seems to hold the rows after it. Check that its quote is closed.',
    );
  return entry;
}

async function* readEntries(header: Header): AsyncGenerator<Entry> {
  const { sheet, rowNumber, names, meanings } = header;
  const places = [...names.keys()].filter((place) => meanings[place] || !holdsApps(header));
  for await (const row of sheet.rows()) {
    if (row.number > LAST_ROW_OF_A_SPREADSHEET) throw tooManyRows();
    const cellAt = (place: number): string => row.cells[place]?.trim() ?? '';
    const isBlank = places.every((place) => !cellAt(place));
    const repeatsHeader = places.every((place) => cellAt(place) === names[place]);
    if (row.number > rowNumber && !isBlank && !repeatsHeader) yield toEntry(header, row);
  }
}

/** Gives the reason where there is no header. */
export async function readTable(
  sheets: readonly Sheet[],
  mapper: Mapper,
): Promise<Omit<List, 'file'> | SheetFault> {
  const header = await findHeader(sheets, mapper);
  if (header instanceof SheetFault) return header;
  checkRepeats(header, mapper);
  return { kind: 'table', holdsApps: holdsApps(header), entries: () => readEntries(header) };
}
