import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, id, moderated, optionalText, timestamp } from '../fields';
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
  user: userBrief,
  publisher: publisherBrief,
  createdAt: timestamp,
  updatedAt: timestamp,
});

const managedRating = rating.extend(moderated);
const byTens = { ...scrolling, pageSize: pageSize.default(10) };

export const ratingSchemas = {
  ratePublisher: {
    summary: 'Rate a publisher, or replace my rating and its text',
    params: byId,
    input: z.object({ rating: stars, comment: words }),
    output: managedRating,
  },
  getMyRating: {
    summary: 'My rating of a publisher, or null',
    params: byId,
    output: managedRating.nullable(),
  },
  deleteMyRating: { summary: 'Remove my rating of a publisher', params: byId, output: z.null() },
  listRatings: {
    summary: "A publisher's ratings",
    params: byId,
    input: z.object({ ...byTens, sort: z.enum(['newest', 'helpful']).default('newest') }),
    output: rating,
    paged: true,
  },
  listRatingsByUser: {
    summary: 'The ratings that a user gave',
    params: byId,
    input: z.object(byTens),
    output: rating,
    paged: true,
  },
  replyToRating: {
    summary: 'Answer a rating of my publisher; null removes the answer',
    params: byId,
    input: z.object({ reply: words }),
    output: rating,
  },
  voteHelpful: {
    summary: 'Vote a review helpful, or take the vote back',
    params: byId,
    input: z.object({ isHelpful: z.boolean() }),
    output: rating,
  },
  listMyHelpfulVotes: {
    summary: "The ids of a publisher's ratings that I voted helpful",
    params: byId,
    output: z.array(id),
  },
  adminListRatings: {
    summary: 'List all ratings',
    input: z.object({ ...moderationListing, publisherId: idParam.optional(), userId: idParam.optional() }),
    output: managedRating,
    paged: true,
  },
} as const satisfies SchemasFor<typeof ratingCalls>;
