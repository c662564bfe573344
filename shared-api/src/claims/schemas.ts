import { z } from 'zod';
import { appBrief } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import { claim as deskHolder, needsReasonToRefuse, verdict } from '../desk/schemas';
import { count, id, optionalText, refuse, timestamp } from '../fields';
import { limits } from '../limits';
import { publisherBrief, publisherType, warningSign } from '../publishers/schemas';
import { byId, flag, idParam, scrolling, staffListing } from '../query-fields';
import type { claimCalls } from './calls';
import { appAtStake, stake } from './stake';

const note = optionalText(limits.note, { multiline: true });

const claim = z.object({
  id,
  state: z.enum(['pending', 'approved', 'rejected', 'closed']).describe('`closed`: it went to someone else.'),
  applicationId: id.nullable(),
  publisherId: id.nullable(),
  subject: z.string().describe("The claimed app's title, or the claimed publisher's name."),
  note: z.string().nullable(),
  name: z.string().nullable().describe('Of the publisher that approval would create.'),
  summary: z.string().nullable(),
  type: publisherType,
  reason: z.string().nullable().describe('Of the latest rejection.'),
  version: id,
  submittedAt: timestamp,
});

const managedClaim = claim.extend({
  nickname: z.string().describe('Of the claimant.'),
  staffName: z.string().nullable(),
  endorserName: z.string().nullable(),
  decidedAt: timestamp.nullable(),
});

function oneTarget(given: { applicationId?: number; publisherId?: number }, context: z.RefinementCtx): void {
  if (!given.applicationId === !given.publisherId)
    refuse(context, { rule: 'oneOf', names: ['applicationId', 'publisherId'] }, ['applicationId']);
}

const rules = z.object({ requiresTwoModerators: z.boolean().describe('For a claim that has no proof.') });

export const claimSchemas = {
  getClaimOffer: {
    summary: 'What claiming an app or a publisher would hand over, and my claim on it',
    input: z
      .object({ applicationId: idParam.optional(), publisherId: idParam.optional() })
      .superRefine(oneTarget),
    output: z.object({
      hasOwner: z.boolean(),
      publisher: publisherBrief.nullable().describe('The one that is claimed, or that has the app now.'),
      apps: z.array(appAtStake.extend(appBrief.shape)).describe('The first 50.'),
      appCount: count,
      domains: z.array(z.string()).describe('Those that are worth proving.'),
      claim: claim.nullable(),
      isOnlyApp: z.boolean().describe("The app's publisher has no other."),
      isPublisherClaimed: z.boolean().describe("My claim on the app's publisher is waiting."),
    }),
  },
  submitClaim: {
    summary:
      'Claim an app or a publisher that has no owner, or change my claim; a non-publisher applies with it',
    input: z
      .object({
        applicationId: id.optional(),
        publisherId: id.optional(),
        note,
        name: optionalText(limits.name).describe(
          'Needed, with `summary`, when a non-publisher claims an app.',
        ),
        summary: optionalText(limits.summary, { multiline: true }),
        type: publisherType.optional(),
      })
      .superRefine(oneTarget),
    output: claim,
  },
  claimApp: {
    summary: 'Claim an app that has no owner for my publisher',
    params: byId,
    input: z.object({ note }),
    output: claim,
  },
  listMyClaims: {
    summary: 'My claims, newest first',
    input: z.object(scrolling),
    output: claim,
    paged: true,
  },
  withdrawClaim: { summary: 'Withdraw a claim that waits', params: byId, output: z.null() },
  listClaims: {
    summary: 'Claims, oldest first',
    input: z.object({
      ...staffListing,
      sort: z.enum(['submittedAt', 'id']).default('submittedAt'),
      isOpen: flag.optional(),
    }),
    output: managedClaim.extend({ claim: deskHolder }),
    paged: true,
  },
  getClaim: {
    summary: 'A claim with what a moderator needs to judge it',
    params: byId,
    output: managedClaim.extend({
      claimant: z.object({ id, nickname: z.string(), createdAt: timestamp }),
      receiver: publisherBrief.nullable().describe("The claimant's approved publisher."),
      stake,
      warnings: z.array(warningSign),
      obstacle: z.string().nullable().describe('Why it cannot be approved just now.'),
      canTakeBack: z.boolean(),
    }),
  },
  decideClaim: {
    summary:
      'Approve or reject the named version of a claim; it stays pending while it needs a second moderator',
    params: byId,
    input: verdict.superRefine(needsReasonToRefuse),
    output: managedClaim,
  },
  takeBackClaim: {
    summary: 'Undo a decision of the last day, and return the claim and its rivals to the queue',
    params: byId,
    input: z.object({ version: id }),
    output: managedClaim,
  },
  getClaimRules: { summary: 'Whether a claim with no proof needs two moderators', output: rules },
  updateClaimRules: {
    summary: 'Require two moderators for a claim with no proof, or stop',
    input: rules,
    output: rules,
  },
} as const satisfies SchemasFor<typeof claimCalls>;
