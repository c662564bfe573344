import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { stake } from '../claims/stake';
import { claim } from '../desk/schemas';
import { count, id, optionalImage, optionalLink, optionalText, refuse, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, flag, forgivingSearch, scrolling, staffListing } from '../query-fields';
import type { publisherCalls } from './calls';

export const publisherType = z.enum(['personal', 'organization']);
const publisherStatus = z.enum(['pending', 'approved', 'rejected', 'suspended']);
const publisherApplicationKind = z.enum(['new', 'edit', 'claim']);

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

const stats = z.object({
  ratingAverage: z.number().nullable().describe('Null when there are no ratings.'),
  ratingCount: count,
  ratingHistogram: z.array(count).describe('Five counts, one star first.'),
  followerCount: count,
  likeCount: count,
  favoriteCount: count,
});

const publisher = details.extend({
  id,
  hasOwner: z.boolean(),
  verifiedDomain: z
    .string()
    .nullable()
    .describe('Proved by its owner. Its website or one of its apps lies under it.'),
  stats,
  commentCount: count,
  createdAt: timestamp,
});

const managedPublisher = publisher.extend({
  status: publisherStatus,
  isPublic: z.boolean(),
  ownerId: id.nullable(),
  version: count,
});

const staffDetailsInput = detailsInput.extend({ summary: optionalText(limits.summary, { multiline: true }) });

export const warningSign = z.object({
  kind: z.enum([
    'similarName',
    'sharedDomain',
    'watchedWord',
    'givenApp',
    'newAccount',
    'pastSuspension',
    'suspended',
  ]),
  detail: z.string().nullable().describe("The other name, the domain, the word, or the suspension's reason."),
  publisherId: id.nullable(),
});

const publisherApplication = details.extend({
  id: id.describe("The publisher's id."),
  kind: publisherApplicationKind.describe(
    'An `edit` changes an approved publisher; a `claim` asks for one that has no owner.',
  ),
  status: publisherStatus.describe('Of the latest submission, unless the publisher is suspended.'),
  isPublic: z.boolean().describe("Whether an approved version is public under the applicant's ownership."),
  version: id,
  reviewNote: z.string().nullable(),
  submittedAt: timestamp.describe('When it joined the queue.'),
  queuePosition: id.nullable(),
  isDismissed: z.boolean().describe('The applicant has put its rejection out of sight.'),
});

const decision = z.object({
  version: id,
  isApproved: z.boolean(),
  isTakenBack: z.boolean(),
  reviewNote: z.string().nullable(),
  staffName: z.string(),
  createdAt: timestamp,
});

export const publisherSchemas = {
  applyAsPublisher: {
    summary: 'Apply, resubmit, or submit an edit; a field left out keeps its value',
    input: detailsInput,
    output: publisherApplication,
  },
  getMyApplication: { summary: 'My latest application, or null', output: publisherApplication.nullable() },
  listPendingApplications: {
    summary: 'The review queue, oldest first',
    input: z.object({
      ...staffListing,
      sort: z.enum(['submittedAt', 'name', 'id']).default('submittedAt'),
      kind: publisherApplicationKind.optional(),
    }),
    output: publisherApplication.extend({ claim }),
    paged: true,
  },
  getApplicationDossier: {
    summary: 'An application with what a moderator needs to judge it',
    params: byId,
    output: publisherApplication.extend({
      applicant: z.object({ id, nickname: z.string(), createdAt: timestamp }),
      published: details.nullable().describe('What the public sees now.'),
      stake: stake.nullable().describe('Of a claim that waits.'),
      decisions: z.array(decision),
      warnings: z.array(warningSign),
      canTakeBack: z.boolean().describe('For a day after a decision.'),
    }),
  },
  reviewApplication: {
    summary:
      'Approve or reject the named version of an application; a claim may stay pending for a second moderator',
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
    output: publisherApplication,
  },
  listPublishers: {
    summary: 'Browse or search approved publishers',
    input: z.object({
      ...scrolling,
      ...forgivingSearch,
      sort: z.enum(['rating', 'followers', 'newest']).optional(),
    }),
    output: publisher,
    paged: true,
    forgives: true,
  },
  getPublisher: { summary: 'One approved publisher', params: byId, output: publisher },
  adminListPublishers: {
    summary: 'List publishers of any status',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'name', 'status', 'followerCount', 'createdAt']).default('id'),
      status: publisherStatus.optional(),
      hasOwner: flag.optional(),
    }),
    output: managedPublisher,
    paged: true,
  },
  refreshPublisherStats: { summary: "Count a publisher's figures again", params: byId, output: stats },
  adminCreatePublisher: {
    summary: 'Create an approved publisher with no owner',
    input: staffDetailsInput,
    output: managedPublisher,
  },
  adminGetPublisher: { summary: 'One publisher of any status', params: byId, output: managedPublisher },
  adminUpdatePublisher: {
    summary: 'Change a publisher that has no owner',
    params: byId,
    input: staffDetailsInput.extend({ version: count }).partial(),
    output: managedPublisher,
  },
  mergePublisher: {
    summary: "Give an ownerless publisher's apps, followers, ratings and comments to another, and delete it",
    params: byId,
    input: z.object({ intoId: id }),
    output: managedPublisher,
  },
  assignOwner: {
    summary: 'Hand an ownerless publisher to a user',
    params: byId,
    input: z.object({ userId: id }),
    output: managedPublisher,
  },
  takeBackReview: {
    summary: 'Undo a decision of the last day, and return the application to its place in the queue',
    params: byId,
    input: z.object({ version: id }),
    output: publisherApplication,
  },
  dismissRejection: { summary: 'Stop showing me that my latest submission was rejected', output: z.null() },
} as const satisfies SchemasFor<typeof publisherCalls>;
