import type { Calls } from '../call';

export const siteCalls = {
  getSite: { method: 'GET', path: '/site', who: ['any'], neverRateLimited: true },
  getHealth: { method: 'GET', path: '/health', who: ['any'], neverRateLimited: true },
} as const satisfies Calls;
