import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { id, optionalText, refuse, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId } from '../query-fields';
import type { deskCalls } from './calls';

const holder = z.object({ staffId: id, staffName: z.string() });
export const claim = holder.nullable().describe('The moderator who has it open.');

export const verdict = z.object({
  approved: z.boolean(),
  version: id,
  reason: optionalText(limits.note, { multiline: true }).describe('Required to refuse.'),
});

export function needsReasonToRefuse(given: z.output<typeof verdict>, context: z.RefinementCtx): void {
  if (!given.approved && !given.reason) refuse(context, { rule: 'required' }, ['reason']);
}

const deskItem = byId.extend({ queue: z.enum(['application', 'case', 'claim']) });
const note = z.object({ id, staffName: z.string(), text: z.string(), createdAt: timestamp });

const newNote = z.object({ text: text(limits.note, { multiline: true }) });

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
    input: newNote,
    output: note,
  },
  claimSuggestion: {
    summary: 'Hold a suggestion for a few minutes, as a moderator holds an item',
    params: byId,
    output: holder,
  },
  listSuggestionNotes: {
    summary: 'Staff-only notes on a suggestion, oldest first',
    params: byId,
    output: z.array(note),
  },
  addSuggestionNote: {
    summary: 'Add a staff-only note to a suggestion',
    params: byId,
    input: newNote,
    output: note,
  },
} as const satisfies SchemasFor<typeof deskCalls>;
