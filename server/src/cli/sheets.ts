import { createWriteStream, type Stats } from 'node:fs';
import { readFile, rename, rm, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { importColumns, limits } from '@plaza/shared-api';
import { schemas } from '@plaza/shared-api/schemas';
import { InvalidArgumentError } from 'commander';
import { tabulateApps } from '../operations/exports/tables';
import { type ImportOutcome, importApps } from '../operations/imports/import-apps';
import { type Corrections, createMapper } from '../operations/imports/mapping';
import { emptyReport, type Report } from '../operations/imports/report';
import { OperatorError } from '../platform/operator-error';
import { writeSheet } from '../platform/sheets/write-sheet';
import type { Site } from '../platform/site';
import { checkInput } from '../platform/validation/check-input';
import { withSite, withSiteToRead } from './with-site';

export interface ImportFlags {
  dryRun?: boolean;
  json?: boolean;
  skipInvalid?: boolean;
  map?: Corrections;
  category?: string;
  keepOwned?: boolean;
}

const MAX_PRINTED_REMARKS = 50;

function printRemarks(label: string, remarks: Report['errors']): void {
  for (const { file, row, column, message } of remarks.slice(0, MAX_PRINTED_REMARKS)) {
    console.error(
      [label, file, row && `row ${row}`, column && `column ${column}`]
        .filter(Boolean)
        .join(', ')
        .concat(`: ${message}`),
    );
  }
  if (remarks.length > MAX_PRINTED_REMARKS) console.error(`…and more. --json lists up to 1,000.`);
}

function printChanges(changes: Report['changes']): void {
  for (const { title, differences } of changes)
    for (const { column, before, after } of differences)
      console.log(
        `${JSON.stringify(title)}, ${column}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`,
      );
}

function printOutcome({ report, isAccepted }: ImportOutcome, isDryRun: boolean): void {
  const { created, updated, unchanged, duplicates, invalid, skipped, kept } = report;
  const read = report.fields.flatMap(({ name, column }) =>
    column && column !== name ? `${name} as ${column}` : [],
  );
  if (read.length > 0) console.log(`Read ${read.join(', ')}.`);
  const asides = Object.entries({
    'invalid rows skipped': invalid,
    'other entries skipped': skipped,
    'left to their owners': kept,
  })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `, ${count} ${what}`);
  printRemarks('Warning', report.warnings);
  printRemarks('Error', report.errors);
  if (report.ignoredColumns.length > 0) console.log(`Ignored columns: ${report.ignoredColumns.join(', ')}`);
  if (report.fields.length > 0 && (!isAccepted || report.replacements > 0))
    console.error(
      '--map theirs=ours corrects a guess, --map theirs= ignores a field, and --category NAME serves rows that have none.',
    );
  if (isDryRun) printChanges(report.changes);
  if (!isAccepted)
    console.error(
      `Nothing was written.${invalid > 0 ? ` Mend the invalid rows (${invalid}), or leave them out with --skip-invalid.` : ''}`,
    );
  else
    console.log(
      `${isDryRun ? 'Dry run, nothing written: ' : ''}${created} created, ${updated} updated, ${unchanged} unchanged, ${duplicates} duplicates${asides.join('')}.`,
    );
}

/** Reads `theirs=ours`. Nothing after the sign ignores the field. */
export function addCorrection(written: string, earlier: Corrections = []): Corrections {
  const [, name, ours = ''] = /^(.+)=([^=]*)$/.exec(written) ?? [];
  const column = createMapper([]).meaningOf(ours)?.column ?? null;
  if (!name || (ours && !column))
    throw new InvalidArgumentError(`Write theirs=ours, where ours is one of: ${importColumns.join(', ')}.`);
  return [...earlier, { name, column }];
}

export function readCategoryName(written: string): string {
  const result = checkInput(schemas.createCategory.input, { name: written });
  if ('refusal' in result) throw new InvalidArgumentError(result.refusal.text.en);
  return result.value.name;
}

async function importPath(
  site: Site,
  path: string,
  facts: Stats,
  flags: ImportFlags,
): Promise<ImportOutcome> {
  const { dryRun: isDryRun = false, skipInvalid = false, map, category, keepOwned } = flags;
  const options = { actor: null, language: 'en', isDryRun, skipInvalid, map, category, keepOwned } as const;
  if (facts.isDirectory()) return importApps(site, { folder: path }, options);
  if (facts.size <= limits.importBytes)
    return importApps(site, await readFile(path), { ...options, fileName: basename(path) });
  const message = `The file is larger than ${limits.importBytes / 1024 / 1024} MB. Split it.`;
  return { isAccepted: false, report: { ...emptyReport(), errors: [{ row: null, column: null, message }] } };
}

export async function importCommand(file: string, flags: ImportFlags): Promise<void> {
  // First, so that a mistyped name makes no site.
  const facts = await stat(file);
  const run = async (site: Site): Promise<void> => {
    const outcome = await importPath(site, file, facts, flags);
    const { changes: _samples, ...report } = outcome.report;
    if (flags.json) console.log(JSON.stringify(report));
    else printOutcome(outcome, flags.dryRun ?? false);
    if (!outcome.isAccepted) process.exitCode = 1;
  };
  return flags.dryRun ? withSiteToRead(run, ['missing', 'readOnly']) : withSite(run);
}

export async function exportCommand(file: string): Promise<void> {
  const format = extname(file).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx')
    throw new OperatorError('The file name must end in .csv or .xlsx.');
  const partial = `${file}.partial`;
  try {
    await withSiteToRead(
      (site) =>
        site.database.readConsistently((db) =>
          pipeline(writeSheet(format, tabulateApps(db, {})), createWriteStream(partial)),
        ),
      ['readOnly'],
    );
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  console.log(`Wrote ${file}.`);
}
