import type { Calls } from '../call';

export const publisherCalls = {
  applyAsPublisher: { method: 'POST', path: '/Publisher', who: ['user'] },
  getMyApplication: { method: 'GET', path: '/Publisher/my', who: ['user'] },
  listPendingApplications: { method: 'GET', path: '/Publisher/pending', who: ['mod'] },
  getApplicationDossier: { method: 'GET', path: '/admin/publisher-applications/{id}', who: ['mod'] },
  reviewApplication: { method: 'POST', path: '/Publisher/{id}/review', who: ['mod'] },
  listPublishers: { method: 'GET', path: '/Publisher/all', who: ['any'] },
  getPublisher: { method: 'GET', path: '/Publisher/{id}', who: ['any'] },
  adminListPublishers: { method: 'GET', path: '/admin/publishers', who: ['staff'] },
} as const satisfies Calls;
