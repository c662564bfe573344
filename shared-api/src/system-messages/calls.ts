import type { Calls } from '../call';

export const systemMessageCalls = {
  listSystemMessages: { method: 'GET', path: '/SystemMessage', who: ['user'] },
  getSystemMessage: { method: 'GET', path: '/SystemMessage/{id}', who: ['user'] },
  markSystemMessage: { method: 'PUT', path: '/SystemMessage/{id}', who: ['user'] },
  dismissSystemMessage: { method: 'DELETE', path: '/SystemMessage/{id}', who: ['user'] },
  getSystemUnreadCount: { method: 'GET', path: '/SystemMessage/unread-count', who: ['user'] },
  markAllSystemMessagesRead: { method: 'PUT', path: '/SystemMessage/mark-all-read', who: ['user'] },
  sendSystemMessage: { method: 'POST', path: '/SystemMessage', who: ['ops', 'mod'] },
  adminListSystemMessages: { method: 'GET', path: '/admin/system-messages', who: ['ops'] },
  adminCreateSystemMessage: { method: 'POST', path: '/admin/system-messages', who: ['ops', 'mod'] },
  adminGetSystemMessage: { method: 'GET', path: '/admin/system-messages/{id}', who: ['ops'] },
  adminUpdateSystemMessage: { method: 'PUT', path: '/admin/system-messages/{id}', who: ['ops'] },
  adminDeleteSystemMessage: { method: 'DELETE', path: '/admin/system-messages/{id}', who: ['ops'] },
  getAudienceSizes: { method: 'GET', path: '/admin/system-messages/audiences', who: ['ops'] },
} as const satisfies Calls;
