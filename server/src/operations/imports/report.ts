import type { Language, Localized, Result } from '@plaza/shared-api';
import type { Entry } from './readers/entry';

export type Report = NonNullable<Result<'getImport'>['report']>;
type Change = Report['changes'][number];
export type Difference = Change['differences'][number];

const MAX_REMARKS = 1000;
const MAX_FIELDS = 200;
const SAMPLES = { create: 50, update: 500, duplicate: 50, unchanged: 0, kept: 0 };
const SHOWN_LENGTH = 200;
const SHOWN_LEAD = 40;
const counters = {
  create: 'created',
  update: 'updated',
  duplicate: 'duplicates',
  unchanged: 'unchanged',
  kept: 'kept',
} as const;

export function emptyReport(): Report {
  return {
    created: 0,
    updated: 0,
    unchanged: 0,
    duplicates: 0,
    invalid: 0,
    skipped: 0,
    kept: 0,
    replacements: 0,
    errors: [],
    warnings: [],
    fields: [],
    ignoredColumns: [],
    newCategories: [],
    newPublisherCount: 0,
    changes: [],
  };
}

export function addRemark(
  remarks: Report['errors'],
  language: Language,
  {
    file = null,
    row = null,
    column = null,
  }: { file?: string | null; row?: number | null; column?: string | null },
  text: Localized,
): void {
  if (remarks.length < MAX_REMARKS)
    remarks.push({ row, column, message: text[language], ...(file !== null && { file }) });
}

function excerpt(text: string, start = 0): string {
  const characters = [...text];
  return (
    (start > 0 ? '…' : '') +
    characters.slice(start, start + SHOWN_LENGTH).join('') +
    (characters.length > start + SHOWN_LENGTH ? '…' : '')
  );
}

/** Of two long texts, the part where they begin to differ. */
function shorten({ column, before, after }: Difference): Difference {
  const others = [...after];
  const common = [...before, ''].findIndex((character, index) => character !== others[index]);
  const start = common < SHOWN_LENGTH - SHOWN_LEAD ? 0 : common - SHOWN_LEAD;
  return { column, before: excerpt(before, start), after: excerpt(after, start) };
}

export function addChange(
  report: Report,
  {
    action,
    file,
    row,
    title,
    differences,
  }: Omit<Change, 'action' | 'columns' | 'file'> & { action: keyof typeof counters; file: string | null },
): void {
  if (++report[counters[action]] > SAMPLES[action] || action === 'unchanged' || action === 'kept') return;
  const columns = differences.map(({ column }) => column);
  report.changes.push({
    row,
    action,
    title,
    columns,
    differences: differences.map(shorten),
    ...(file !== null && { file }),
  });
}

/** Gives the function that adds an entry's fields to the report, each with the first value that it has. */
export function createFieldLister(report: Report): (entry: Entry) => void {
  const listed = new Map<string, Report['fields'][number]>();
  return ({ names, meanings, values }) => {
    for (const [index, name] of names.entries()) {
      const known = listed.get(name);
      const column = meanings[index]?.column ?? null;
      if (!name || (known ? known.sample && (known.column || !column) : listed.size >= MAX_FIELDS)) continue;
      const sample = known?.sample || excerpt([values[index] ?? []].flat().join(' | ').trim());
      if (known && known.sample === sample && (known.column || !column)) continue;
      listed.set(name, { name, column: known?.column ?? column, sample });
      report.fields = [...listed.values()];
      report.ignoredColumns = report.fields.filter((field) => !field.column).map((field) => field.name);
    }
  };
}
