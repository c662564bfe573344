import type { Calls } from '../call';

export const proofCalls = {
  listMyDomains: { method: 'GET', path: '/domains', who: ['user'] },
  addDomain: { method: 'POST', path: '/domains', who: ['user'] },
  checkDomain: { method: 'PUT', path: '/domains/{id}/check', who: ['user'] },
  removeDomain: { method: 'DELETE', path: '/domains/{id}', who: ['user'] },
} as const satisfies Calls;
