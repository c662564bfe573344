import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { sheetOptions } from '../exports/schemas';
import { count, id } from '../fields';
import { languages } from '../language';
import { byId } from '../query-fields';
import type { importCalls } from './calls';

const remark = z.object({
  row: id.nullable().describe('As a spreadsheet numbers it; null for the whole file.'),
  column: z.string().nullable(),
  message: z.string(),
});

const report = z.object({
  created: count,
  updated: count,
  unchanged: count,
  duplicates: count,
  invalid: count.describe('Rows with errors.'),
  errors: z.array(remark).describe('The first 1,000.'),
  warnings: z.array(remark).describe('The first 1,000.'),
  ignoredColumns: z.array(z.string()),
  newCategories: z.array(z.string()),
  newPublisherCount: count,
  changes: z
    .array(
      z.object({
        row: id,
        action: z.enum(['create', 'update', 'duplicate']),
        title: z.string(),
        columns: z.array(z.string()),
      }),
    )
    .describe('The first few of each action.'),
});

const importJob = z.object({
  id,
  state: z.enum(['checking', 'checked', 'applying', 'applied', 'failed']),
  progress: z.number().describe('From 0 to 1.'),
  report: report.nullable(),
});

export const importSchemas = {
  previewImport: {
    summary: 'Upload a CSV, TSV or xlsx file of apps, and start checking it',
    output: importJob,
  },
  getImport: { summary: "An import's progress and report", params: byId, output: importJob },
  applyImport: {
    summary: 'Start applying a checked file, all or nothing',
    params: byId,
    input: z.object({ skipInvalid: z.boolean().default(false) }),
    output: importJob,
  },
  getImportTemplate: {
    summary: 'A file with the columns that an import reads',
    input: z.object({
      ...sheetOptions,
      language: z
        .enum(languages)
        .optional()
        .describe('For a plain link, which cannot set `Accept-Language`.'),
    }),
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof importCalls>;
