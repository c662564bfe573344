import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, id, optionalImage, optionalLink, optionalText, refuse, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, keyword, scrolling, staffListing } from '../query-fields';
import type { publisherCalls } from './calls';

const publisherType = z.enum(['personal', 'organization']);
const publisherStatus = z.enum(['pending', 'approved', 'rejected', 'suspended']);
const applicationKind = z.enum(['new', 'edit', 'claim']);

const details = z.object({
  name: z.string(),
  summary: z.string().nullable(),
  description: z.string().nullable(),
  avatarUrl: z.string().nullable(),
  website: z.string().nullable(),
  appLink: z.string().nullable(),
  type: publisherType,
});

const detailsInput = z.object({
  name: text(limits.name),
  summary: text(limits.summary, { multiline: true }),
  description: optionalText(limits.description, { multiline: true }),
  avatarUrl: optionalImage,
  website: optionalLink,
  appLink: optionalLink,
  type: publisherType.optional(),
});

/** How other things name their publisher. */
export const publisherBrief = z.object({ id, name: z.string(), avatarUrl: z.string().nullable() });

const publisher = details.extend({ id, hasOwner: z.boolean(), createdAt: timestamp });

const application = details.extend({
  id: id.describe("The publisher's id."),
  kind: applicationKind.describe(
    'An `edit` changes an approved publisher; a `claim` asks for one that has no owner.',
  ),
  status: publisherStatus.describe('Of the latest submission, unless the publisher is suspended.'),
  isPublic: z.boolean().describe("Whether an approved version is public under the applicant's ownership."),
  version: id,
  reviewNote: z.string().nullable(),
  submittedAt: timestamp.describe('When it joined the queue.'),
  queuePosition: id.nullable(),
});

const decision = z.object({
  version: id,
  isApproved: z.boolean(),
  reviewNote: z.string().nullable(),
  staffName: z.string(),
  createdAt: timestamp,
});

export const publisherSchemas = {
  applyAsPublisher: {
    summary: 'Apply, resubmit, or submit an edit; a field left out keeps its value',
    input: detailsInput,
    output: application,
  },
  getMyApplication: { summary: 'My latest application, or null', output: application.nullable() },
  listPendingApplications: {
    summary: 'The review queue, oldest first',
    input: z.object({
      ...staffListing,
      sort: z.enum(['submittedAt', 'name', 'id']).default('submittedAt'),
      kind: applicationKind.optional(),
    }),
    output: application,
    paged: true,
  },
  getApplicationDossier: {
    summary: 'An application with what a moderator needs to judge it',
    params: byId,
    output: application.extend({
      applicant: z.object({ id, nickname: z.string(), createdAt: timestamp }),
      published: details.nullable().describe('What the public sees now.'),
      decisions: z.array(decision),
    }),
  },
  reviewApplication: {
    summary: 'Approve or reject the named version of an application',
    params: byId,
    input: z
      .object({
        approved: z.boolean(),
        version: id,
        reviewNote: optionalText(limits.note, { multiline: true }),
      })
      .superRefine(({ approved, reviewNote }, context) => {
        if (!approved && !reviewNote) refuse(context, { rule: 'required' }, ['reviewNote']);
      }),
    output: application,
  },
  listPublishers: {
    summary: 'Browse or search approved publishers',
    input: z.object({ ...scrolling, keyword, sort: z.enum(['newest']).optional() }),
    output: publisher,
    paged: true,
  },
  getPublisher: { summary: 'One approved publisher', params: byId, output: publisher },
  adminListPublishers: {
    summary: 'List publishers of any status',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'name', 'status', 'createdAt']).default('id'),
      status: publisherStatus.optional(),
    }),
    output: publisher.extend({ status: publisherStatus, ownerId: id.nullable(), version: count }),
    paged: true,
  },
} as const satisfies SchemasFor<typeof publisherCalls>;
