import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count } from '../fields';
import type { eventCalls } from './calls';

export const eventSchemas = {
  openEvents: {
    summary: 'Server-sent events: ready, chat, read, unread, system, news and closed',
    output: z.null(),
  },
  getUnreadCounts: {
    summary: 'My unread chat messages on each side, my unread system messages and my unread updates',
    output: z.object({ user: count, publisher: count, system: count, updates: count }),
  },
} as const satisfies SchemasFor<typeof eventCalls>;
