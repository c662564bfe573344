import { type Localized, limits } from '@plaza/shared-api';
import { fields, schemas } from '@plaza/shared-api/schemas';
import type { z } from 'zod';
import { withLicenseIds } from '../../catalogue/apps/licenses';
import { checkInput } from '../../platform/validation/check-input';
import { readCell, setAsideUnknownPlatforms } from './cell-values';
import type { Column } from './columns';
import type { Header } from './header';

const release = schemas.updateRelease.input.shape;

const rowSchema = schemas.adminUpdateApp.input
  .omit({ version: true, categoryId: true, publisherId: true })
  .extend({
    id: fields.id.optional(),
    category: fields.text(limits.name).optional(),
    subcategory: fields.optionalText(limits.name),
    publisher: fields.optionalText(limits.name),
    version: fields.optionalText(limits.version),
    releasedAt: release.releasedAt,
    releaseNotes: release.notes,
    releaseNotesZh: release.notesZh,
    releaseNotesEn: release.notesEn,
  });

/** Only the columns that the file has. */
export type RowValues = z.output<typeof rowSchema>;
export type RowFaults = Partial<Record<Column | '', Localized>>;

const SPREADSHEET_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!)$/;

/** Looks only at `columns`, so that an app that really has such a text survives an export and import. */
export function findFormulaError(values: RowValues, columns: readonly string[]): RowFaults | undefined {
  for (const column of columns) {
    const cell = String(values[column as keyof RowValues]);
    if (SPREADSHEET_ERROR.test(cell))
      return {
        [column]: { 'zh-CN': `单元格是公式错误 ${cell}。`, en: `The cell holds the formula error ${cell}.` },
      };
  }
  return undefined;
}

export function parseRow(
  { columns }: Header,
  cells: readonly string[],
): { values: RowValues } | { faults: RowFaults } {
  if (cells.slice(columns.length).some((cell) => cell.trim())) {
    return {
      faults: {
        '': {
          'zh-CN': '这一行的单元格比表头多。含有分隔符的文本需要加引号。',
          en: 'This row has more cells than the header. Text that holds the delimiter needs quotes.',
        },
      },
    };
  }
  const given: Record<string, unknown> = {};
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    const value = readCell(column, (cells[index] ?? '').trim());
    if (value !== undefined) given[column] = value;
  }
  const result = checkInput(rowSchema, setAsideUnknownPlatforms(given));
  return 'value' in result
    ? { values: withLicenseIds(result.value) }
    : { faults: result.refusal.details.errors ?? {} };
}
