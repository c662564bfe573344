import { z } from 'zod';
import { appSchemas } from '../apps/schemas';
import { auditSchemas } from '../audit/schemas';
import type { SchemasFor } from '../call-schema';
import { publisherSchemas } from '../publishers/schemas';
import { userSchemas } from '../users/schemas';
import type { exportCalls } from './calls';

export const sheetOptions = { format: z.enum(['csv', 'xlsx']).default('csv') };

const notFilters = { pageSize: true, sort: true, order: true } as const;
const everyRow = { summary: "Every row that the list's filters match, by id", output: z.null() };

export const exportSchemas = {
  exportApps: {
    ...everyRow,
    input: appSchemas.adminListApps.input.omit({ ...notFilters, page: true }).extend(sheetOptions),
  },
  exportPublishers: {
    ...everyRow,
    input: publisherSchemas.adminListPublishers.input
      .omit({ ...notFilters, page: true })
      .extend(sheetOptions),
  },
  exportUsers: {
    ...everyRow,
    input: userSchemas.adminListUsers.input.omit({ ...notFilters, pageIndex: true }).extend(sheetOptions),
  },
  exportAuditLog: {
    ...everyRow,
    input: auditSchemas.listAuditLog.input.omit({ ...notFilters, page: true }).extend(sheetOptions),
  },
} as const satisfies SchemasFor<typeof exportCalls>;
