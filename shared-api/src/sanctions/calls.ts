import type { Calls } from '../call';

export const sanctionCalls = {
  listMySanctions: { method: 'GET', path: '/sanctions', who: ['user'], whileSuspended: true },
  listSanctionsOfUser: { method: 'GET', path: '/admin/users/{id}/sanctions', who: ['mod'] },
  setUserStatus: { method: 'PUT', path: '/User/admin/status', who: ['mod'] },
  setPublisherStatus: { method: 'PUT', path: '/admin/publishers/{id}/status', who: ['mod'] },
  moderateItem: { method: 'PUT', path: '/admin/moderation', who: ['mod'] },
} as const satisfies Calls;
