import { z } from 'zod';
import { appBrief } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import { count, hiddenWithAuthor, id, moderated, optionalText, seenVersion, timestamp } from '../fields';
import { limits } from '../limits';
import { publisherBrief } from '../publishers/schemas';
import { byId, idParam, moderationListing, pageSize, scrolling } from '../query-fields';
import { userBrief } from '../users/schemas';
import type { ratingCalls } from './calls';

const stars = z.int().min(1).max(5);
const words = optionalText(limits.comment, { multiline: true });

const rating = z.object({
  id,
  rating: stars,
  comment: z.string().nullable(),
  reply: z.string().nullable(),
  helpfulCount: count,
  isEdited: z.boolean(),
  isReplyToEarlier: z.boolean().describe('The review has changed since it was answered.'),
  version: id,
  user: userBrief,
  app: appBrief.nullable().describe('Set on a review of an app.'),
  publisher: publisherBrief
    .nullable()
    .describe("The publisher that was rated, or the app's. Null only for an app that has none."),
  createdAt: timestamp,
  updatedAt: timestamp,
});

const managedRating = rating.extend({ ...moderated, ...hiddenWithAuthor });
const byTens = { ...scrolling, pageSize: pageSize.default(10) };

const about = z
  .enum(['publisher', 'app', 'all'])
  .optional()
  .describe('Whose reviews to list. Left out, it means publishers.');

/** Where a reply cannot hold the review of an app that has no publisher. */
const withPublisher = { publisher: publisherBrief };

// A publisher and an app are rated by the same calls, each under its own path.
const rate = { params: byId, input: z.object({ rating: stars, comment: words }) };
const deleteMine = { params: byId, output: z.null() };
const listVotes = { params: byId, output: z.array(id) };
const list = {
  params: byId,
  input: z.object({ ...byTens, sort: z.enum(['newest', 'helpful']).default('newest') }),
  paged: true,
} as const;

export const ratingSchemas = {
  ratePublisher: {
    summary: 'Rate a publisher, or replace my rating and its text',
    ...rate,
    output: managedRating.extend(withPublisher),
  },
  getMyRating: {
    summary: 'My rating of a publisher, or null',
    params: byId,
    output: managedRating.extend(withPublisher).nullable(),
  },
  deleteMyRating: { summary: 'Remove my rating of a publisher', ...deleteMine },
  listRatings: { summary: "A publisher's ratings", ...list, output: rating.extend(withPublisher) },
  listMyHelpfulVotes: { summary: "The ids of a publisher's ratings that I voted helpful", ...listVotes },
  rateApp: { summary: 'Rate an app, or replace my rating and its text', ...rate, output: managedRating },
  getMyAppRating: { summary: 'My rating of an app, or null', params: byId, output: managedRating.nullable() },
  deleteMyAppRating: { summary: 'Remove my rating of an app', ...deleteMine },
  listAppRatings: { summary: "An app's ratings", ...list, output: rating },
  listMyAppHelpfulVotes: { summary: "The ids of an app's ratings that I voted helpful", ...listVotes },
  listReceivedRatings: {
    summary: 'The ratings of my publisher and of its public apps, newest first',
    input: z.object(byTens),
    output: rating,
    paged: true,
  },
  listRatingsByUser: {
    summary: 'The ratings that a user gave',
    params: byId,
    input: z.object({ ...byTens, about }),
    output: rating,
    paged: true,
  },
  replyToRating: {
    summary: 'Answer a rating of my publisher or my app; null removes the answer',
    params: byId,
    input: z.object({ reply: words, version: seenVersion }),
    output: rating.extend({
      ...withPublisher,
      heldReply: z
        .string()
        .nullable()
        .describe('Takes the place of `reply` while a moderator must clear it.'),
    }),
  },
  voteHelpful: {
    summary: 'Vote a review helpful, or take the vote back',
    params: byId,
    input: z.object({ isHelpful: z.boolean() }),
    output: rating,
  },
  adminListRatings: {
    summary: 'List all ratings',
    input: z.object({
      ...moderationListing,
      about,
      publisherId: idParam.optional(),
      applicationId: idParam.optional(),
      userId: idParam.optional(),
    }),
    output: managedRating,
    paged: true,
  },
  getRating: { summary: 'One public rating', params: byId, output: rating },
  listMyHeldReplies: {
    summary: 'My replies that wait for a moderator, by the id of their rating',
    output: z.array(z.object({ id, heldReply: z.string() })),
  },
} as const satisfies SchemasFor<typeof ratingCalls>;
