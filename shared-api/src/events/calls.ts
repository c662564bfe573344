import type { Calls } from '../call';

export const eventCalls = {
  openEvents: { method: 'GET', path: '/events', who: ['user'], streams: 'events' },
  getUnreadCounts: { method: 'GET', path: '/unread-counts', who: ['user'] },
} as const satisfies Calls;
