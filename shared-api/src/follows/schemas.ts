import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { id, timestamp } from '../fields';
import { publisherBrief } from '../publishers/schemas';
import { byId, idParam, scrolling } from '../query-fields';
import { userBrief } from '../users/schemas';
import type { followCalls } from './calls';

const follow = z.object({
  id,
  publisher: publisherBrief.extend({ summary: z.string().nullable() }),
  createdAt: timestamp,
});

export const followSchemas = {
  listFollows: {
    summary: 'The publishers that I follow, latest first',
    input: z.object({ ...scrolling, publisherId: idParam.optional() }),
    output: follow,
    paged: true,
  },
  follow: {
    summary: 'Follow a publisher; twice is harmless',
    input: z.object({ publisherId: id }),
    output: follow,
  },
  checkFollow: {
    summary: 'Whether I follow the publisher with this id',
    params: byId,
    output: z.object({ isFollowing: z.boolean(), followId: id.nullable() }),
  },
  unfollow: { summary: 'End the follow with this id', params: byId, output: z.null() },
  listMyFollowers: {
    summary: "My publisher's followers, latest first",
    input: z.object(scrolling),
    output: z.object({ id, user: userBrief, createdAt: timestamp }),
    paged: true,
  },
} as const satisfies SchemasFor<typeof followCalls>;
