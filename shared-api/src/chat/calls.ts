import type { Calls } from '../call';

export const chatCalls = {
  sendToPublisher: { method: 'POST', path: '/messages/send-to-publisher', who: ['user'] },
  listUserMessages: { method: 'GET', path: '/messages/user-messages', who: ['user'] },
  listUserChats: { method: 'GET', path: '/messages/user-publishers', who: ['user'] },
  getUserUnreadCount: { method: 'GET', path: '/messages/user-unread-count', who: ['user'] },
  userMarkRead: { method: 'PUT', path: '/messages/user-mark-read/{messageId}', who: ['user'] },
  userMarkAllRead: { method: 'PUT', path: '/messages/user-mark-all-read/{publisherId}', who: ['user'] },
  userDeleteMessage: { method: 'DELETE', path: '/messages/user-delete/{messageId}', who: ['user'] },

  sendToUser: { method: 'POST', path: '/messages/send-to-user', who: ['pub'] },
  listPublisherMessages: { method: 'GET', path: '/messages/publisher-messages', who: ['pub'] },
  listPublisherChats: { method: 'GET', path: '/messages/publisher-users', who: ['pub'] },
  getPublisherUnreadCount: { method: 'GET', path: '/messages/publisher-unread-count', who: ['pub'] },
  publisherMarkRead: { method: 'PUT', path: '/messages/publisher-mark-read/{messageId}', who: ['pub'] },
  publisherMarkAllRead: { method: 'PUT', path: '/messages/publisher-mark-all-read/{userId}', who: ['pub'] },
  publisherDeleteMessage: { method: 'DELETE', path: '/messages/publisher-delete/{messageId}', who: ['pub'] },

  listBlocks: { method: 'GET', path: '/blocks', who: ['user'] },
  block: { method: 'POST', path: '/blocks', who: ['user'] },
  unblock: { method: 'DELETE', path: '/blocks/{id}', who: ['user'] },
} as const satisfies Calls;
