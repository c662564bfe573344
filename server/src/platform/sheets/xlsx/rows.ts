import type { SheetRow } from '../sheet';
import type { ShowNumber } from './formats';
import { damaged, unescapeText, type Visitor, type Walk } from './parts';
import { columnIndex, type Range } from './ranges';
import { createTextGatherer } from './strings';

const MAX_COLUMNS = 1000;

export interface Workbook {
  walk: Walk;
  sharedString(index: number): string;
  showNumber: ShowNumber;
}

type Row = Required<Omit<SheetRow, 'progress'>>;

interface Cell {
  index: number;
  type: string;
  style: number;
  value?: string;
  formula?: string;
}

/** Gives the function that adds to each row, in order, its link targets and what is merged down into it. */
function createRangeFiller(ranges: readonly Range[]): (row: Row) => void {
  const open = new Map<string, Range & { first?: Row }>();
  let next = 0;
  return (row) => {
    for (let range = ranges[next]; range && range.top <= row.number; range = ranges[++next])
      if (range.column >= 0 && range.column < MAX_COLUMNS)
        open.set(`${range.column} ${Boolean(range.target)}`, { ...range });
    for (const [key, range] of open) {
      const { column, target, bottom } = range;
      if (bottom < row.number) open.delete(key);
      else if (target) row.behind[column] = target;
      else if (range.first) {
        row.cells[column] = range.first.cells[column] ?? '';
        row.behind[column] ??= range.first.behind[column];
      } else range.first = row;
    }
  };
}

export async function* readRows(
  { walk, sharedString, showNumber }: Workbook,
  part: string,
  ranges: () => Promise<Range[]>,
): AsyncGenerator<SheetRow> {
  const fillRanges = createRangeFiller(await ranges());
  const gatherer = createTextGatherer();
  const finished: Row[] = [];
  const newRow = (number: number): Row => ({ number, cells: [], behind: [], unsaved: [] });
  let row = newRow(0);
  let cell: Cell = { index: -1, type: '', style: 0 };

  function contentOf({ type, style, value = '' }: Cell): { shown: string; plain?: string } {
    if (type === 'inlineStr') return { shown: gatherer.take() };
    if (!value) return { shown: '' };
    if (type === 's') return { shown: sharedString(Number(value)) };
    if (type === 'b') return { shown: String(value === '1') };
    return type === 'n' && Number.isFinite(Number(value))
      ? showNumber(Number(value), style)
      : { shown: unescapeText(value) };
  }

  function closeCell(): void {
    const { index, type, value, formula } = cell;
    const { shown, plain } = contentOf(cell);
    if (index < 0 || index >= MAX_COLUMNS) return;
    const target = /^HYPERLINK\(\s*"([^"]+)"\s*[,;)]/i.exec(formula ?? '')?.[1];
    const isUnsaved = formula !== undefined && !shown && (value === undefined || type !== 'str');
    if (isUnsaved && !target) row.unsaved.push(index);
    if (shown || target) row.cells[index] = shown || (target as string);
    if (target ?? plain) row.behind[index] = target ?? plain;
  }

  const visitor: Visitor = {
    open(tag, { r, t = 'n', s = '0' }) {
      gatherer.open(tag, {});
      if (tag === 'row') {
        const number = r ? Number(r) : row.number + 1;
        if (!Number.isSafeInteger(number) || number <= row.number) throw damaged();
        row = newRow(number);
        cell.index = -1;
      } else if (tag === 'c') {
        cell = { index: r ? columnIndex(r) : cell.index + 1, type: t, style: Number(s) };
      }
    },
    close(tag, text) {
      gatherer.close(tag, text);
      if (tag === 'v') cell.value = text;
      else if (tag === 'f') cell.formula = text;
      else if (tag === 'c') closeCell();
      else if (tag === 'row') finished.push(row);
    },
  };
  for await (const progress of walk(part, visitor)) {
    for (const done of finished.splice(0)) {
      fillRanges(done);
      yield { ...done, cells: Array.from(done.cells, (value) => value ?? ''), progress };
    }
  }
}
