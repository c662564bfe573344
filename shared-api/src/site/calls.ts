import type { Calls } from '../call';

export const siteCalls = {
  getSite: { method: 'GET', path: '/site', who: ['any'], neverRateLimited: true },
  getSiteBrief: { method: 'GET', path: '/site/brief', who: ['any'], neverRateLimited: true },
  getHealth: { method: 'GET', path: '/health', who: ['any'], neverRateLimited: true },
  getSiteText: { method: 'GET', path: '/admin/site-text', who: ['ops'] },
  updateSiteText: { method: 'PUT', path: '/admin/site-text', who: ['ops'] },
} as const satisfies Calls;
