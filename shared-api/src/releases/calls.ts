import type { Calls } from '../call';

export const releaseCalls = {
  listReleases: { method: 'GET', path: '/AppItem/{id}/releases', who: ['any'] },
  createRelease: { method: 'POST', path: '/AppItem/{id}/releases', who: ['pub', 'ops'] },
  getRelease: { method: 'GET', path: '/releases/{id}', who: ['any'] },
  updateRelease: { method: 'PUT', path: '/releases/{id}', who: ['pub', 'ops'] },
  deleteRelease: { method: 'DELETE', path: '/releases/{id}', who: ['pub', 'ops'] },
  listMyReleases: { method: 'GET', path: '/Publisher/my/apps/{applicationId}/releases', who: ['pub'] },
  adminListReleases: { method: 'GET', path: '/admin/releases', who: ['staff'] },
  listUpdates: { method: 'GET', path: '/updates', who: ['user'] },
  markUpdatesRead: { method: 'PUT', path: '/updates/mark-all-read', who: ['user'] },
} as const satisfies Calls;
