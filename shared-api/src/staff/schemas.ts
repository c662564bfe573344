import { z } from 'zod';
import { staffRoles } from '../call';
import type { SchemasFor } from '../call-schema';
import { id, password, text, timestamp, username } from '../fields';
import { limits } from '../limits';
import { byId, flag, staffListing } from '../query-fields';
import type { staffCalls } from './calls';

const role = z.enum(staffRoles);

const account = z.object({
  id,
  username: z.string(),
  role,
  isActive: z.boolean(),
  version: id,
  createdAt: timestamp,
});

const accountInput = z.object({
  username,
  password,
  role,
  isActive: z.boolean().optional(),
});

/** Any guess is merely wrong, so the rules for a new password do not apply. */
const passwordGuess = z.string().min(1).max(4000);

export const staffSchemas = {
  staffSignIn: {
    summary: 'Sign in as staff',
    input: z.object({ username: text(limits.username), password: passwordGuess }),
    output: account,
  },
  staffSignOut: { summary: 'Sign out as staff', output: z.null() },
  getCurrentStaff: { summary: 'My staff account', output: account },
  changeOwnPassword: {
    summary: 'Change my password, and end my other sign-ins',
    input: z.object({ currentPassword: passwordGuess, password }),
    output: z.null(),
  },
  listStaff: {
    summary: 'List staff accounts',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'username', 'role', 'isActive', 'createdAt']).default('id'),
      role: role.optional(),
      isActive: flag.optional(),
    }),
    output: account,
    paged: true,
  },
  createStaff: { summary: 'Create a staff account', input: accountInput, output: account },
  getStaff: { summary: 'One staff account', params: byId, output: account },
  updateStaff: {
    summary: 'Change a staff account',
    params: byId,
    input: accountInput.extend({ version: id }).partial(),
    output: account,
  },
  deleteStaff: { summary: 'Delete a staff account', params: byId, output: account },
} as const satisfies SchemasFor<typeof staffCalls>;
