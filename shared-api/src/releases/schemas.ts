import { z } from 'zod';
import { appBrief, appCard, release } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import {
  id,
  moderated,
  optionalDayOrTime,
  optionalText,
  seenVersion,
  text,
  timestamp,
  translatable,
} from '../fields';
import { limits } from '../limits';
import { byId, idParam, moderationListing, scrolling } from '../query-fields';
import type { releaseCalls } from './calls';

const publicRelease = release.extend({ applicationId: id });

const managedRelease = publicRelease.extend({
  app: appBrief,
  ...moderated,
  revision: id.describe('What other records call their `version`. Every edit raises it.'),
  createdAt: timestamp,
});

const notes = optionalText(limits.description, { multiline: true });

const releaseInput = z.object({
  version: text(limits.version),
  notes: notes.describe('Markdown.'),
  ...translatable('notes', notes),
  releasedAt: optionalDayOrTime.describe('Now, if left out. It cannot be a later day.'),
});

export const releaseSchemas = {
  listReleases: {
    summary: "An app's releases, newest first",
    params: byId,
    input: z.object(scrolling),
    output: publicRelease,
    paged: true,
  },
  createRelease: {
    summary: 'Announce a release; an app has each version once',
    params: byId,
    input: releaseInput,
    output: managedRelease,
  },
  getRelease: { summary: 'One public release', params: byId, output: publicRelease },
  updateRelease: {
    summary: 'Correct a release',
    params: byId,
    input: releaseInput.partial().extend({ revision: seenVersion }),
    output: managedRelease,
  },
  deleteRelease: { summary: 'Delete a release', params: byId, output: managedRelease },
  listMyReleases: {
    summary: 'The releases of one of my apps, public or not, newest first',
    params: z.object({ applicationId: idParam }),
    input: z.object(scrolling),
    output: managedRelease,
    paged: true,
  },
  adminListReleases: {
    summary: 'List all releases',
    input: z.object({
      ...moderationListing,
      sort: z.enum(['id', 'releasedAt', 'moderation']).default('id'),
      applicationId: idParam.optional(),
    }),
    output: managedRelease,
    paged: true,
  },
  listUpdates: {
    summary: 'Releases since I favourited their app or followed its publisher, last announced first',
    input: z.object(scrolling),
    output: z.object({ id: id.describe("The release's id."), app: appCard, release, isRead: z.boolean() }),
    paged: true,
  },
  markUpdatesRead: {
    summary: 'Mark my updates read',
    input: z.object({ upToId: id.optional().describe('The first one on screen. Later ones stay unread.') }),
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof releaseCalls>;
