import {
  type ImportColumn,
  type LinkKind,
  type Localized,
  limits,
  linkKinds,
  platforms,
} from '@plaza/shared-api';
import { fields, schemas } from '@plaza/shared-api/schemas';
import { z } from 'zod';
import { withLicenseIds } from '../../catalogue/apps/licenses';
import { both } from '../../platform/in-both-languages';
import { checkInput } from '../../platform/validation/check-input';
import type { Draft } from './read-entry';

const release = schemas.updateRelease.input.shape;
const addresses = fields.optionalList(fields.link, limits.factCount);

const rowSchema = schemas.adminUpdateApp.input
  .omit({ version: true, categoryId: true, publisherId: true })
  .extend({
    id: fields.id.optional(),
    category: fields.text(limits.name).optional(),
    subcategory: fields.optionalText(limits.name),
    publisher: fields.optionalText(limits.name),
    /** A value that fits no platform, such as "Docker", becomes a tag. */
    otherPlatforms: z.array(fields.text(limits.tag)).max(limits.tagCount).optional(),
    version: fields.optionalText(limits.version),
    releasedAt: release.releasedAt,
    releaseNotes: release.notes,
    releaseNotesZh: release.notesZh,
    releaseNotesEn: release.notesEn,
    ...(Object.fromEntries(linkKinds.map((kind) => [kind, addresses])) as Record<LinkKind, typeof addresses>),
  });

/** Only the columns that the entry has. */
export type RowValues = z.output<typeof rowSchema>;
export type RowFaults = Partial<Record<ImportColumn | '', Localized>>;

const SPREADSHEET_ERROR =
  /^(#(N\/A|GETTING_DATA|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!|NAME\?)|Err:5\d\d)$/;

/** Looks only at `columns`, so that an app that really has such a text survives an export and import. */
export function findFormulaError(values: RowValues, columns: readonly string[]): RowFaults | undefined {
  for (const column of columns) {
    const cell = String(values[column as keyof RowValues]);
    if (SPREADSHEET_ERROR.test(cell))
      return { [column]: both(`单元格是公式错误 ${cell}。`, `The cell holds the formula error ${cell}.`) };
  }
  return undefined;
}

function splitPlatforms(values: Draft['values']): object {
  if (!Array.isArray(values.platforms)) return values;
  const isKnown = (value: unknown): boolean => platforms.some((platform) => platform === value);
  const otherPlatforms = values.platforms.filter((value) => !isKnown(value));
  return { ...values, platforms: values.platforms.filter(isKnown), otherPlatforms };
}

const ambiguousDay = both(
  '无法确定这个日期。请把年份写在前面，例如 2030-01-31。',
  'This date is not clear. Write the year first, as in 2030-01-31.',
);

/** A value that does not fit a lenient column is left out, and the draft gets a warning. */
export function parseRow(draft: Draft): { values: RowValues } | { faults: RowFaults } {
  const result = checkInput(rowSchema, splitPlatforms(draft.values));
  if ('value' in result) return { values: withLicenseIds(result.value) };
  const { otherPlatforms, ...errors } = result.refusal.details.errors ?? {};
  const faults: RowFaults = {
    ...errors,
    ...(otherPlatforms && { platforms: otherPlatforms }),
    ...(errors.releasedAt && { releasedAt: ambiguousDay }),
  };
  const forgiven = draft.lenient.filter((column) => faults[column]);
  if (forgiven.length === 0) return { faults };
  for (const column of forgiven) {
    const { 'zh-CN': chinese, en } = faults[column] as Localized;
    draft.warnings.push([column, both(`已忽略此值：${chinese}`, `This value was left out. ${en}`)]);
    delete draft.values[column];
  }
  return parseRow(draft);
}
