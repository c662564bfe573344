import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import {
  count,
  id,
  image,
  moderated,
  optionalList,
  optionalText,
  seenVersion,
  text,
  timestamp,
} from '../fields';
import { limits } from '../limits';
import { publisherBrief } from '../publishers/schemas';
import { byId, flag, forgivingSearch, idParam, moderationListing, scrolling } from '../query-fields';
import type { postCalls } from './calls';

const post = z.object({
  id,
  title: z.string(),
  content: z.string().nullable(),
  images: z.array(z.string()),
  publisher: publisherBrief,
  likeCount: count,
  favoriteCount: count,
  commentCount: count,
  createdAt: timestamp,
  updatedAt: timestamp,
});

const managedPost = post.extend({ ...moderated, isPublic: z.boolean(), version: id });

const postInput = z.object({
  title: text(limits.title),
  content: optionalText(limits.description, { multiline: true }),
  images: optionalList(image, limits.imageCount),
});

export const postSchemas = {
  listPosts: {
    summary: 'Browse or search public posts, newest first; a guest follows nobody',
    input: z.object({
      ...scrolling,
      ...forgivingSearch,
      publisherId: idParam.optional(),
      following: flag.optional(),
    }),
    output: post,
    paged: true,
    forgives: true,
  },
  getPost: { summary: 'One public post', params: byId, output: post },
  createPost: { summary: 'Write a post', input: postInput, output: managedPost },
  updatePost: {
    summary: 'Change one of my posts',
    params: byId,
    input: postInput.partial().extend({ version: seenVersion }),
    output: managedPost,
  },
  deletePost: { summary: 'Delete a post', params: byId, output: managedPost },
  listMyPosts: {
    summary: "My publisher's posts, public or not",
    input: z.object(scrolling),
    output: managedPost,
    paged: true,
  },
  getMyPost: { summary: 'One of my posts', params: byId, output: managedPost },
  adminListPosts: {
    summary: 'List all posts',
    input: z.object({ ...moderationListing, publisherId: idParam.optional() }),
    output: managedPost,
    paged: true,
  },
} as const satisfies SchemasFor<typeof postCalls>;
