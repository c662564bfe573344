import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { id, optionalText, optionalTime, timestamp } from '../fields';
import { limits } from '../limits';
import { idParam, staffListing } from '../query-fields';
import type { auditCalls } from './calls';

const snapshot = z.record(z.string(), z.unknown()).nullable();

export const auditSchemas = {
  listAuditLog: {
    summary: 'What staff changed, newest first',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'createdAt', 'action', 'staffName']).default('id'),
      staffId: idParam.optional(),
      action: optionalText(limits.name),
      targetType: optionalText(limits.name),
      targetId: idParam.optional(),
      since: optionalTime,
      until: optionalTime,
    }),
    output: z.object({
      id,
      staffId: id.nullable().describe('Null for the command line.'),
      staffName: z.string().nullable(),
      action: z.string(),
      targetType: z.string(),
      targetId: id.nullable(),
      before: snapshot,
      after: snapshot,
      createdAt: timestamp,
    }),
    paged: true,
  },
} as const satisfies SchemasFor<typeof auditCalls>;
