import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, id, optionalText, optionalTime, refuse, seenVersion, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, scrolling } from '../query-fields';
import { managedUser, userStatus } from '../users/schemas';
import type { sanctionCalls } from './calls';

const itemType = z.enum(['app', 'content', 'comment', 'rating', 'release']);
export const targetType = z.enum([...itemType.options, 'reply', 'message', 'publisher', 'user']);
export const caseOutcome = z
  .enum(['dismissed', 'removed', 'suspended', 'granted', 'denied', 'withdrawn', 'reversed'])
  .describe('A report is `reversed` when what it led to was undone later.');
export const hidesWords = z
  .boolean()
  .optional()
  .describe('Hide their comments and reviews for as long as the suspension lasts.');
export const reason = optionalText(limits.note, { multiline: true });

export const sanction = z.object({
  id,
  kind: z.enum(['rejection', 'removal', 'suspension']),
  targetType,
  targetId: id,
  title: z.string().describe('The name or first words of what it concerns.'),
  reason: z.string(),
  until: timestamp.nullable(),
  liftedAt: timestamp.nullable(),
  appeal: z
    .object({ text: z.string().nullable(), outcome: caseOutcome.nullable(), reason: z.string().nullable() })
    .nullable(),
  createdAt: timestamp,
});

function needsReason(isAdverse: boolean, given: string | null | undefined, context: z.RefinementCtx): void {
  if (isAdverse && !given) refuse(context, { rule: 'required' }, ['reason']);
}

const sanctions = { input: z.object(scrolling), output: sanction, paged: true } as const;

export const sanctionSchemas = {
  listMySanctions: { summary: 'My rejections, removals and suspensions, with their appeals', ...sanctions },
  listSanctionsOfUser: {
    summary: "A user's rejections, removals and suspensions",
    params: byId,
    ...sanctions,
  },
  setUserStatus: {
    summary: 'Suspend or restore a user',
    input: z
      .object({
        userId: id,
        status: userStatus,
        reason,
        until: optionalTime,
        hidesWords,
        version: seenVersion,
      })
      .superRefine((input, context) => needsReason(input.status === 'suspended', input.reason, context)),
    output: managedUser,
  },
  setPublisherStatus: {
    summary: 'Suspend or restore a publisher',
    params: byId,
    input: z
      .object({ status: z.enum(['approved', 'suspended']), reason, version: count.optional() })
      .superRefine((input, context) => needsReason(input.status === 'suspended', input.reason, context)),
    output: z.null(),
  },
  moderateItem: {
    summary: 'Take down or restore an app, post, comment, review or release',
    input: z
      .object({
        targetType: itemType,
        targetId: id,
        moderation: z.enum(['visible', 'removed']),
        reason,
        version: seenVersion,
      })
      .superRefine((input, context) => needsReason(input.moderation === 'removed', input.reason, context)),
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof sanctionCalls>;
