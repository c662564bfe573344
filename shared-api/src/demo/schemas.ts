import { z } from 'zod';
import { staffRoles } from '../call';
import type { SchemasFor } from '../call-schema';
import { contact } from '../users/schemas';
import type { demoCalls } from './calls';

export const demoSchemas = {
  getDemoAccounts: {
    summary: 'The sample staff accounts',
    output: z.array(z.object({ username: z.string(), password: z.string(), role: z.enum(staffRoles) })),
  },
  getDemoCode: {
    summary: 'The code last sent to a contact',
    input: contact,
    output: z.object({ code: z.string().nullable() }),
  },
  demoSignIn: {
    summary: 'Sign in as the sample user or publisher',
    input: z.object({ as: z.enum(['user', 'publisher']) }),
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof demoCalls>;
