import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, counted, id, timestamp, translations } from '../fields';
import { byId, idParam, scrolling } from '../query-fields';
import { userBrief } from '../users/schemas';
import type { recordCalls } from './calls';

const footprintType = z.enum(['contentFootprint', 'appFootprint']);
const recordType = z.enum(['like', 'favorite', ...footprintType.options]);
const targetType = z.enum(['content', 'app']);

const record = z.object({
  id,
  recordType,
  content: z.object({
    targetType,
    targetId: id,
    title: z.string(),
    ...translations('title'),
    imageUrl: z.string().nullable(),
  }),
  createdAt: timestamp,
});
const records = z.array(record);

export const recordSchemas = {
  listRecords: {
    summary: 'My records, latest first',
    input: z.object({
      ...scrolling,
      recordType: recordType.optional(),
      targetType: targetType.optional(),
      targetId: idParam.optional(),
    }),
    output: record,
    paged: true,
  },
  addRecord: {
    summary: 'Like, favourite or leave a footprint; null when footprints are paused',
    input: z.object({ recordType, targetType, targetId: id }),
    output: record.nullable(),
  },
  deleteRecord: { summary: 'Remove one of my records', params: byId, output: z.null() },
  recordAppVisit: {
    summary: 'Leave a footprint on an app; null when footprints are paused',
    input: z.object({ applicationId: id }),
    output: record.nullable(),
  },
  listFootprints: {
    summary: 'My footprints, latest first',
    input: z.object({ ...scrolling, recordType: footprintType.optional() }),
    output: record,
    paged: true,
  },
  getRecordsOnPost: { summary: 'My records on one post', params: byId, output: records },
  getLatestRecords: {
    summary: 'The latest few of each kind',
    output: z.object({ likes: records, favorites: records, footprints: records }),
  },
  clearFootprints: { summary: 'Remove all my footprints', output: counted },
  clearRecords: {
    summary: 'Remove all my records of one type',
    params: z.object({ recordType }),
    output: counted,
  },
  getUserStats: {
    summary: 'My counts',
    output: z.object({ followCount: count, likeCount: count, favoriteCount: count, footprintCount: count }),
  },
  listActivity: {
    summary: 'My records of every kind, latest first',
    input: z.object(scrolling),
    output: record,
    paged: true,
  },
  listMyInteractions: {
    summary: 'Comments, likes and favourites on my publisher and what it lists, latest first',
    input: z.object(scrolling),
    output: z.object({
      id,
      kind: z.enum(['comment', 'like', 'favorite']),
      user: userBrief.nullable().describe('Null for a like or a favourite, because records are private.'),
      commentId: id.nullable(),
      text: z.string().nullable(),
      targetType: z.enum(['content', 'app', 'publisher']),
      targetId: id,
      targetTitle: z.string(),
      createdAt: timestamp,
    }),
    paged: true,
  },
} as const satisfies SchemasFor<typeof recordCalls>;
