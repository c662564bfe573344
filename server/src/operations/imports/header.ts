import { type Sheet, SheetFault, type SheetRow } from '../../platform/sheets/sheet';
import { plain } from '../../services/search/fold';
import type { Column } from './columns';
import { sheetColumns } from './columns';

export interface Header {
  sheet: Sheet;
  rowNumber: number;
  /** By position; undefined for a column that is ignored. */
  columns: (Column | undefined)[];
  /** As the file spells them. */
  names: string[];
}

const MAX_ROWS_ABOVE = 50;

export const keyOf = (name: string): string => plain(name).replace(/[^\p{L}\p{N}]/gu, '');
const columnsByKey = new Map(
  sheetColumns.flatMap(({ column, headings }) => [column, ...headings].map((name) => [keyOf(name), column])),
);

/** A note in brackets, as in “名称（必填）”, is no part of the name. */
function columnOf(name: string): Column | undefined {
  return name.length > 100 ? undefined : columnsByKey.get(keyOf(name.replace(/[(（].*[)）]/, '')));
}

const countKnown = ({ columns }: Header): number => new Set(columns.filter(Boolean)).size;

function toHeader(sheet: Sheet, { number, cells }: SheetRow): Header {
  return { sheet, rowNumber: number, columns: cells.map(columnOf), names: cells.map((cell) => cell.trim()) };
}

async function findIn(sheet: Sheet): Promise<Header | SheetFault | undefined> {
  try {
    for await (const row of sheet.rows()) {
      const header = toHeader(sheet, row);
      if (countKnown(header) >= 2) return header;
      if (row.number > MAX_ROWS_ABOVE) break;
    }
    return undefined;
  } catch (error) {
    // Under the wrong delimiter a good file may not parse, so this is raised only if no reading has a header.
    if (error instanceof SheetFault) return error;
    throw error;
  }
}

function check({ columns, names, rowNumber }: Header): void {
  const repeated = columns.find((column, index) => column && columns.indexOf(column) !== index);
  if (repeated) {
    const both = names.filter((_, index) => columns[index] === repeated).map((name) => `“${name}”`);
    throw new SheetFault(
      {
        'zh-CN': `${both.join('和')}是同一列，请只保留一个。`,
        en: `${both.join(' and ')} both mean ${repeated}. Keep one of them.`,
      },
      rowNumber,
    );
  }
  const missing = (['title', 'link'] as const).find((column) => !columns.includes(column));
  if (missing && !columns.includes('id')) {
    throw new SheetFault(
      {
        'zh-CN': `缺少 ${missing} 列。文件需要“名称”和“链接”两列，或 id 列。`,
        en: `There is no ${missing} column. A file needs title and link columns, or an id column.`,
      },
      rowNumber,
    );
  }
}

/** Finds the header row, and with it the delimiter or the worksheet that holds the apps. */
export async function findHeader(sheets: readonly Sheet[]): Promise<Header> {
  const findings: (Header | SheetFault | undefined)[] = [];
  for (const sheet of sheets) findings.push(await findIn(sheet));
  const headers = findings.filter(
    (finding): finding is Header => finding !== undefined && !(finding instanceof SheetFault),
  );
  const [best] = headers.toSorted((a, b) => countKnown(b) - countKnown(a));
  if (!best) {
    throw (
      findings.find((finding) => finding instanceof SheetFault) ??
      new SheetFault({
        'zh-CN': '找不到表头。第一行应写明列名，例如：名称、链接、分类。',
        en: 'No header row was found. Name the columns in the first row, such as title, link, category.',
      })
    );
  }
  const worksheets = headers.flatMap(({ sheet }) => (sheet.name ? [`“${sheet.name}”`] : []));
  if (worksheets.length > 1) {
    throw new SheetFault({
      'zh-CN': `工作表${worksheets.join('、')}都含有应用，请只保留一个。`,
      en: `The sheets ${worksheets.join(', ')} all hold apps. Keep one, or import them one by one.`,
    });
  }
  check(best);
  return best;
}
