import { format, isDateFormat } from 'numfmt';
import { damaged, MAX_KEPT, type Walk, walkWhole } from './parts';

/** A number as its cell shows it, and as a program would want it. */
export type ShowNumber = (value: number, style: number) => { shown: string; plain: string };

const DAY = 'yyyy-mm-dd';
const DAYS_FROM_1900_TO_1904 = 1462;
const MAX_PATTERN_LENGTH = 255;
const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The formats that a workbook names only by number. Its dates follow the reader's region, so they show as `DAY`. */
const builtIn = new Map([
  ...Object.entries({ 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00' }),
  ...Object.entries({
    12: '# ?/?',
    13: '# ??/??',
    15: 'd-mmm-yy',
    16: 'd-mmm',
    17: 'mmm-yy',
    18: 'h:mm AM/PM',
  }),
  ...Object.entries({
    19: 'h:mm:ss AM/PM',
    20: 'h:mm',
    21: 'h:mm:ss',
    22: `${DAY} h:mm`,
    45: 'mm:ss',
    46: '[h]:mm:ss',
  }),
  ...[14, ...range(27, 31), 36, ...range(50, 54), 57, 58].map((id) => [String(id), DAY] as const),
]);

export async function readNumberFormats(
  walk: Walk,
  part: string,
  startsIn1904: boolean,
): Promise<ShowNumber> {
  const patterns = new Map(builtIn);
  const formatIds: string[] = [];
  let isInCellStyles = false;
  await walkWhole(walk, part, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      if (tag === 'cellXfs') isInCellStyles = true;
      // Conditional formats come later, and have numbers of their own.
      else if (tag === 'numFmt' && formatIds.length === 0)
        patterns.set(numFmtId, formatCode.slice(0, MAX_PATTERN_LENGTH));
      else if (tag === 'xf' && isInCellStyles) formatIds.push(numFmtId);
      if (patterns.size + formatIds.length > MAX_KEPT) throw damaged();
    },
    close(tag) {
      if (tag === 'cellXfs') isInCellStyles = false;
    },
  });

  return (value, style) => {
    // A number is stored with 17 digits, of which a spreadsheet shows 15.
    const plain = String(Number(value.toPrecision(15)));
    const pattern = patterns.get(formatIds[style] ?? '');
    if (!pattern || /^(general|@)$/i.test(pattern)) return { shown: plain, plain };
    const show = (as: string, number: number): string =>
      format(as, number, { throws: false, invalid: plain, nbsp: false }).trim();
    if (!isDateFormat(pattern)) return { shown: show(pattern, value), plain };
    const days = value + (startsIn1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return { shown: show(pattern, days), plain: show(DAY, days) };
  };
}
