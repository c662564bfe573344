import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, counted, id, optionalText, optionalTime, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, flag, scrolling, staffListing } from '../query-fields';
import type { systemMessageCalls } from './calls';

const audience = z.enum(['all', 'publishers', 'user']);
const type = z.enum(['notice', 'warning', 'system']);
const priority = z.enum(['low', 'normal', 'high', 'urgent']);

const message = z.object({
  id,
  title: z.string(),
  content: z.string(),
  type,
  priority,
  publishAt: timestamp,
});

const receivedMessage = message.extend({
  isRead: z.boolean(),
  link: z.string().nullable().describe('A path in the mobile client, on automatic messages.'),
});

const managedMessage = message.extend({
  titleEn: z.string().nullable(),
  contentEn: z.string().nullable(),
  audience,
  recipientId: id.nullable(),
  expiresAt: timestamp.nullable(),
  readCount: count,
  version: id,
  createdAt: timestamp,
});

const messageInput = z.object({
  title: text(limits.title),
  content: text(limits.description, { multiline: true }),
  titleEn: optionalText(limits.title).describe('Shown to English readers in place of `title`.'),
  contentEn: optionalText(limits.description, { multiline: true }),
  audience,
  recipientId: id.nullish(),
  type: type.optional(),
  priority: priority.optional(),
  publishAt: optionalTime,
  expiresAt: optionalTime,
});

const create = {
  summary: 'Send or schedule a message; a moderator may write to one user only',
  input: messageInput,
  output: managedMessage,
};

export const systemMessageSchemas = {
  listSystemMessages: {
    summary: 'My system messages, latest first',
    input: z.object({ ...scrolling, onlyUnread: flag.optional() }),
    output: receivedMessage,
    paged: true,
  },
  getSystemMessage: { summary: 'One of my system messages', params: byId, output: receivedMessage },
  markSystemMessage: {
    summary: 'Mark a message read or unread, for me',
    params: byId,
    input: z.object({ isRead: z.boolean().optional() }),
    output: receivedMessage,
  },
  dismissSystemMessage: { summary: 'Delete a message, for me', params: byId, output: z.null() },
  getSystemUnreadCount: { summary: 'How many system messages I have not read', output: counted },
  markAllSystemMessagesRead: { summary: 'Mark all my system messages read', output: counted },
  sendSystemMessage: create,
  adminListSystemMessages: {
    summary: 'List the messages that staff wrote',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'title', 'publishAt', 'readCount']).default('id'),
      audience: audience.optional(),
      type: type.optional(),
    }),
    output: managedMessage,
    paged: true,
  },
  adminCreateSystemMessage: create,
  adminGetSystemMessage: { summary: 'One message that staff wrote', params: byId, output: managedMessage },
  adminUpdateSystemMessage: {
    summary: 'Change a message',
    params: byId,
    input: messageInput.extend({ version: id }).partial(),
    output: managedMessage,
  },
  adminDeleteSystemMessage: {
    summary: 'Delete a message for everyone',
    params: byId,
    output: managedMessage,
  },
  getAudienceSizes: {
    summary: 'How many people a broadcast reaches',
    output: z.object({ all: count, publishers: count }),
  },
} as const satisfies SchemasFor<typeof systemMessageCalls>;
