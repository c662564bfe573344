import { z } from 'zod';
import { appBrief } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import { count, id, text, timestamp } from '../fields';
import { limits } from '../limits';
import { dayCount, flag, scrolling, staffListing } from '../query-fields';
import type { figureCalls } from './calls';

const day = z.string().describe("YYYY-MM-DD in the site's time zone.");
const queue = z.object({ count, oldestAt: timestamp.nullable() });

export const figureSchemas = {
  countVisit: {
    summary: 'Count a view of a page or a banner, or a tap that opens an app or a banner',
    input: z.object({
      targetType: z.enum(['app', 'content', 'publisher', 'banner']),
      targetId: id,
      kind: z.enum(['view', 'open']).default('view'),
    }),
    output: z.null(),
  },
  countSearch: {
    summary: 'Count a search that someone made',
    input: z.object({ keyword: text(limits.keyword) }),
    output: z.null(),
  },
  getMyFigures: {
    summary: "My publisher's last 30 days, oldest first",
    output: z.array(z.object({ day, views: count, opens: count })),
  },
  listMyAppFigures: {
    summary: "Each of my apps' views and opens in the last 30 days, and its ratings; the most viewed first",
    input: z.object(scrolling),
    output: appBrief.extend({
      views: count,
      opens: count,
      ratingAverage: z.number().nullable(),
      ratingCount: count,
    }),
    paged: true,
  },
  getWaiting: {
    summary: 'What waits for a moderator or for ops, and since when',
    output: z.object({
      application: queue,
      report: queue,
      held: queue,
      appeal: queue,
      claim: queue,
      suggestion: queue,
    }),
  },
  getDashboard: {
    summary: "The site's figures",
    input: z.object({ days: dayCount }),
    output: z.object({
      timeZone: z.string(),
      days: z.array(
        z.object({ day, signUps: count, visits: count, posts: count, reviewMinutes: count.nullable() }),
      ),
      totals: z.object({ signUps: count, visits: count, posts: count, reviewMinutes: count.nullable() }),
      topApps: z.array(z.object({ applicationId: id, title: z.string(), popularity: count })),
      searchRebuilt: z
        .number()
        .nullable()
        .describe('While the search index is being rebuilt, the share of it that is done, from 0 to 1.'),
      codes: z.object({
        sent: count.describe('In the last 24 hours.'),
        cap: count.nullable(),
        failedToday: count,
      }),
    }),
  },
  listSearches: {
    summary: 'What people searched for, most frequent first',
    input: z.object({
      ...staffListing,
      days: dayCount,
      sort: z.enum(['count', 'keyword']).default('count'),
      foundNothing: flag.optional(),
    }),
    output: z.object({
      keyword: z.string(),
      count,
      missCount: count.describe('How often it found nothing.'),
      synonymId: id.nullable().describe('The synonym that has this as its term.'),
    }),
    paged: true,
  },
} as const satisfies SchemasFor<typeof figureCalls>;
