import type { Calls } from '../call';

export const upkeepCalls = {
  getHealthCounts: { method: 'GET', path: '/admin/upkeep/health', who: ['staff'] },
  listAppHealth: { method: 'GET', path: '/admin/upkeep/apps', who: ['staff'] },
  getUpkeep: { method: 'GET', path: '/admin/upkeep', who: ['ops'] },
  updateUpkeep: { method: 'PUT', path: '/admin/upkeep', who: ['ops'] },
  readLink: { method: 'POST', path: '/admin/upkeep/read-link', who: ['ops'] },
  listUpkeepJobs: { method: 'GET', path: '/admin/upkeep/jobs', who: ['ops'] },
  startUpkeepJob: { method: 'POST', path: '/admin/upkeep/jobs', who: ['ops'] },
  stopUpkeepJob: { method: 'POST', path: '/admin/upkeep/jobs/{id}/stop', who: ['ops'] },
  listUpkeepFailures: { method: 'GET', path: '/admin/upkeep/jobs/{id}/failures', who: ['ops'] },
  previewAppMerge: {
    method: 'GET',
    path: '/admin/appitems/applications/{applicationId}/merge',
    who: ['ops'],
  },
  mergeApp: { method: 'POST', path: '/admin/appitems/applications/{applicationId}/merge', who: ['ops'] },
} as const satisfies Calls;
