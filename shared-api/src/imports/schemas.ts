import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { sheetOptions } from '../exports/schemas';
import { count, id, optionalText } from '../fields';
import { languages } from '../language';
import { limits } from '../limits';
import { byId } from '../query-fields';
import type { importCalls } from './calls';
import { importColumns } from './columns';

const column = z.enum(importColumns);
const file = z.string().optional().describe('Its path, inside a folder or zip.');

const remark = z.object({
  file,
  row: id
    .nullable()
    .describe("A sheet's row, a Markdown line, or else the record's number; null for the whole file."),
  column: z.string().nullable(),
  message: z.string(),
});

const report = z.object({
  created: count,
  updated: count,
  unchanged: count,
  duplicates: count,
  invalid: count.describe('Rows with errors.'),
  skipped: count.describe('Entries that are no web link, or have no title. Each has a warning.'),
  kept: count.describe('Apps that would have changed, but have an owner.'),
  replacements: count.describe('Rows whose id names an app with another title and another link.'),
  errors: z.array(remark).describe('The first 1,000.'),
  warnings: z.array(remark).describe('The first 1,000.'),
  fields: z
    .array(z.object({ name: z.string(), column: column.nullable(), sample: z.string() }))
    .describe('Each field of the file, and what it was taken for.'),
  ignoredColumns: z.array(z.string()),
  newCategories: z.array(z.string()),
  newPublisherCount: count,
  changes: z
    .array(
      z.object({
        file,
        row: id,
        action: z.enum(['create', 'update', 'duplicate']),
        title: z.string(),
        columns: z.array(z.string()),
        differences: z.array(z.object({ column: z.string(), before: z.string(), after: z.string() })),
      }),
    )
    .describe('The first few of each action.'),
});

const MAX_MAPPED = 200;

const choices = z.object({
  map: z
    .array(z.object({ name: z.string().max(limits.summary), column: column.nullable() }))
    .max(MAX_MAPPED)
    .default([])
    .describe('Corrects the guess for these fields. Null ignores one.'),
  category: optionalText(limits.name).describe('For rows that have neither a category nor a tag.'),
  keepOwned: z.boolean().default(false),
});

const importJob = z.object({
  id,
  state: z.enum(['checking', 'checked', 'applying', 'applied', 'failed']),
  progress: z.number().describe('From 0 to 1.'),
  report: report.nullable(),
  choices: z.object({
    map: z.array(z.object({ name: z.string(), column: column.nullable() })),
    category: z.string().nullable(),
    keepOwned: z.boolean(),
  }),
});

export const importSchemas = {
  previewImport: {
    summary: 'Upload a list of apps, or a zip of lists and their images, and start checking it',
    output: importJob,
  },
  getImport: { summary: "An import's progress and report", params: byId, output: importJob },
  recheckImport: {
    summary: 'Check the file again with these choices, which applying it then follows',
    params: byId,
    input: choices,
    output: importJob,
  },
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
