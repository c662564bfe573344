import type { Calls } from '../call';

export const recordCalls = {
  listRecords: { method: 'GET', path: '/UserRecord', who: ['user'] },
  addRecord: { method: 'POST', path: '/UserRecord', who: ['user'] },
  deleteRecord: { method: 'DELETE', path: '/UserRecord/{id}', who: ['user'] },
  recordAppVisit: { method: 'POST', path: '/UserRecord/app-visit', who: ['user'] },
  listFootprints: { method: 'GET', path: '/UserRecord/footprints', who: ['user'] },
  getRecordsOnPost: { method: 'GET', path: '/UserRecord/content/{id}', who: ['user'] },
  getLatestRecords: { method: 'GET', path: '/UserRecord/my', who: ['user'] },
  clearFootprints: { method: 'DELETE', path: '/UserRecord/clear-footprints', who: ['user'] },
  clearRecords: { method: 'DELETE', path: '/UserRecord/clear/{recordType}', who: ['user'] },
  getUserStats: { method: 'GET', path: '/User/stats', who: ['user'] },
  listActivity: { method: 'GET', path: '/User/records', who: ['user'] },
  listMyInteractions: { method: 'GET', path: '/Publisher/my/interactions', who: ['pub'] },
} as const satisfies Calls;
