import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { id, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId } from '../query-fields';
import type { deskCalls } from './calls';

const holder = z.object({ staffId: id, staffName: z.string() });
export const claim = holder.nullable().describe('The moderator who has it open.');

const deskItem = byId.extend({ queue: z.enum(['application', 'case']) });
const note = z.object({ id, staffName: z.string(), text: z.string(), createdAt: timestamp });

export const deskSchemas = {
  claimDeskItem: {
    summary: 'Hold an item for a few minutes, and let go of my last; answers with whoever holds it',
    params: deskItem,
    output: holder,
  },
  listDeskNotes: {
    summary: 'Staff-only notes on an item, oldest first',
    params: deskItem,
    output: z.array(note),
  },
  addDeskNote: {
    summary: 'Add a staff-only note',
    params: deskItem,
    input: z.object({ text: text(limits.note, { multiline: true }) }),
    output: note,
  },
} as const satisfies SchemasFor<typeof deskCalls>;
