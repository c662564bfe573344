import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, counted, id, optionalText, refuse, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, idParam, scrolling } from '../query-fields';
import type { chatCalls } from './calls';

const MAX_CLIENT_ID_LENGTH = 100;

const side = z.enum(['user', 'publisher']);

const chatMessage = z.object({
  messageId: id,
  userId: id,
  publisherId: id,
  sender: side,
  content: z.string(),
  clientId: z.string().nullable(),
  isRead: z.boolean().describe('By its recipient.'),
  createdAt: timestamp,
});

const counterpart = { publisherId: id, userId: id, name: z.string(), avatarUrl: z.string().nullable() };

const sending = z.object({
  content: text(limits.chatMessage, { multiline: true }),
  clientId: optionalText(MAX_CLIENT_ID_LENGTH).describe(
    'Sending again with the same one stores nothing new.',
  ),
});
const byMessageId = z.object({ messageId: idParam });

const listChats = {
  summary: 'My chats, latest first',
  input: z.object(scrolling),
  output: z.object({ ...counterpart, lastMessage: chatMessage, unreadCount: count }),
  paged: true,
} as const;
const listMessages = {
  summary: 'The messages of a chat, newest first',
  output: chatMessage,
  paged: true,
} as const;
const getUnreadCount = { summary: 'How many messages I have not read', output: counted };
const markRead = { summary: 'Mark a received message read', params: byMessageId, output: z.null() };
const markAllRead = { summary: 'Mark a whole chat read', output: counted };
const deleteMessage = { summary: 'Delete a message for my side only', params: byMessageId, output: z.null() };

export const chatSchemas = {
  sendToPublisher: {
    summary: 'Write to a publisher',
    input: sending.extend({ publisherId: id }),
    output: chatMessage,
  },
  listUserMessages: { ...listMessages, input: z.object({ ...scrolling, publisherId: idParam }) },
  listUserChats: listChats,
  getUserUnreadCount: getUnreadCount,
  userMarkRead: markRead,
  userMarkAllRead: { ...markAllRead, params: z.object({ publisherId: idParam }) },
  userDeleteMessage: deleteMessage,

  sendToUser: {
    summary: 'Write to a user who wrote first or follows me',
    input: sending.extend({ userId: id }),
    output: chatMessage,
  },
  listPublisherMessages: { ...listMessages, input: z.object({ ...scrolling, userId: idParam }) },
  listPublisherChats: listChats,
  getPublisherUnreadCount: getUnreadCount,
  publisherMarkRead: markRead,
  publisherMarkAllRead: { ...markAllRead, params: z.object({ userId: idParam }) },
  publisherDeleteMessage: deleteMessage,

  listBlocks: {
    summary: 'Whom I or my publisher blocked',
    input: z.object({ ...scrolling, publisherId: idParam.optional(), userId: idParam.optional() }),
    output: z.object({ id, side: side.describe('The side that blocks.'), ...counterpart }),
    paged: true,
  },
  block: {
    summary: 'Block a publisher, or as a publisher a user; twice is harmless',
    input: z
      .object({ publisherId: id.nullish(), userId: id.nullish() })
      .superRefine(({ publisherId, userId }, context) => {
        if (Boolean(publisherId) === Boolean(userId))
          refuse(context, { rule: 'oneOf', names: ['publisherId', 'userId'] }, ['publisherId']);
      }),
    output: z.object({ id }),
  },
  unblock: { summary: 'End a block', params: byId, output: z.null() },
} as const satisfies SchemasFor<typeof chatCalls>;
