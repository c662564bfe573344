import { z } from 'zod';
import type { CallSchema } from './call-schema';
import { type ErrorCode, errorStatuses } from './error-codes';
import { count } from './fields';

export const failure = z.object({
  success: z.literal(false),
  code: z.enum(Object.keys(errorStatuses) as ErrorCode[]),
  message: z.string(),
  errors: z.record(z.string(), z.string()).optional(),
});

const searchedFor = z
  .string()
  .optional()
  .describe('What was searched for, when nothing had the keyword as typed.');

export function successOf({ output, paged, forgives }: CallSchema): z.ZodObject {
  const common = { success: z.literal(true), message: z.string().optional() };
  if (!paged) return z.object({ ...common, data: output });
  return z.object({
    ...common,
    data: z.array(output),
    total: count,
    page: count,
    pageSize: count,
    nextCursor: z.string().nullable().optional(),
    ...(forgives && { searchedFor }),
  });
}
