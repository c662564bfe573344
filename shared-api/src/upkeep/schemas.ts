import { z } from 'zod';
import { appSchemas, staffAppFilter } from '../apps/schemas';
import { appBrief } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import { count, id, link, seenVersion, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, idParam, keyword, paging, staffListing } from '../query-fields';
import type { upkeepCalls } from './calls';
import { type Ailment, ailments, chores, faultCauses } from './facts';

const fault = z.object({ cause: z.enum(faultCauses), status: z.int().nullable() });
const linkedApp = appBrief.extend({ link: z.string() });

const switches = z.object({
  checksLinks: z.boolean().describe('Checks every link weekly, and a failing one daily.'),
  readsFeeds: z.boolean().describe('Reads every release feed daily.'),
});
const upkeep = switches.extend({ canFetch: z.boolean().describe('False under `PLAZA_FETCH=off`.') });

const job = z.object({
  id,
  chore: z.enum(chores),
  state: z.enum(['running', 'done', 'stopped']),
  isScheduled: z.boolean(),
  total: count.describe('The apps that it has to visit.'),
  doneCount: count,
  changedCount: count,
  failedCount: count,
  createdAt: timestamp,
  endedAt: timestamp.nullable(),
});

const appHealth = z.object({
  applicationId: id,
  link: z
    .object({ checkedAt: timestamp, failedDays: count, isBroken: z.boolean(), fault: fault.nullable() })
    .nullable()
    .describe('Null until its present link has been checked.'),
  feed: z.object({ url: z.string(), readAt: timestamp.nullable(), fault: fault.nullable() }).nullable(),
  duplicates: z.array(linkedApp).describe('A few apps with the same link or title.'),
});

const byAppId = z.object({ applicationId: idParam });
const share = z.object({ moved: count, dropped: count });
const mergeSide = linkedApp.extend({ version: id, isPublic: z.boolean() });

export const upkeepSchemas = {
  getHealthCounts: {
    summary: 'How many apps each `health` filter of the list of apps finds',
    output: z.object(
      Object.fromEntries(ailments.map((name) => [name, count])) as Record<Ailment, typeof count>,
    ),
  },
  listAppHealth: {
    summary: 'What upkeep knows of some apps',
    input: z.object({ ids: staffListing.ids }),
    output: z.array(appHealth),
  },
  getUpkeep: { summary: 'What upkeep does by itself', output: upkeep },
  updateUpkeep: { summary: 'Switch link checks or release feeds', input: switches.partial(), output: upkeep },
  readLink: {
    summary: "Fetch a page's title and summary, and copy its icon into an upload",
    input: z.object({ link, withIcon: z.boolean().default(true) }),
    output: z.object({
      title: z.string().nullable(),
      summary: z.string().nullable(),
      imageUrl: z.string().nullable(),
    }),
  },
  listUpkeepJobs: {
    summary: "The last month's jobs: those that run, then the newest",
    input: z.object(paging),
    output: job,
    paged: true,
  },
  startUpkeepJob: {
    summary: 'Start a job for the apps that match `ids` and `filter`; with neither, for all',
    input: z.object({
      chore: z.enum(chores),
      ids: z.array(id).min(1).max(limits.pageSize).optional(),
      filter: z.object({ keyword, ...staffAppFilter }).optional(),
    }),
    output: job,
  },
  stopUpkeepJob: { summary: 'Stop a job; what it has done stays', params: byId, output: job },
  listUpkeepFailures: {
    summary: 'The apps that a job failed at, and why',
    params: byId,
    input: z.object(paging),
    output: linkedApp.extend({ fault }),
    paged: true,
  },
  previewAppMerge: {
    summary: 'What merging this app into another would move, and what it would drop as a repeat',
    params: byAppId,
    input: z.object({ intoId: idParam }),
    output: z.object({
      merged: mergeSide,
      into: mergeSide,
      reviews: share,
      comments: share,
      records: share,
      releases: share,
      collections: share,
    }),
  },
  mergeApp: {
    summary: 'Merge this app into another, which keeps its own details and answers to both ids',
    params: byAppId,
    input: z.object({ intoId: id, version: seenVersion, intoVersion: seenVersion }),
    output: appSchemas.adminGetApp.output,
  },
} as const satisfies SchemasFor<typeof upkeepCalls>;
