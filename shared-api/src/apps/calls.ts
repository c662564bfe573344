import type { Calls } from '../call';

export const appCalls = {
  listApps: { method: 'GET', path: '/AppItem/all', who: ['any'] },
  getAppFacets: { method: 'GET', path: '/AppItem/facets', who: ['any'] },
  listSimilarApps: { method: 'GET', path: '/AppItem/{id}/similar', who: ['any'] },
  findAppsByLink: { method: 'GET', path: '/AppItem/by-link', who: ['any'] },
  getApp: { method: 'GET', path: '/AppItem/{id}', who: ['any'] },
  listMyApps: { method: 'GET', path: '/Publisher/my/apps', who: ['pub'] },
  createMyApp: { method: 'POST', path: '/Publisher/my/apps', who: ['pub'] },
  getMyApp: { method: 'GET', path: '/Publisher/my/apps/{applicationId}', who: ['pub'] },
  updateMyApp: { method: 'PUT', path: '/Publisher/my/apps/{applicationId}', who: ['pub'] },
  deleteMyApp: { method: 'DELETE', path: '/Publisher/my/apps/{applicationId}', who: ['pub'] },
  adminListApps: { method: 'GET', path: '/admin/appitems/applications', who: ['staff'] },
  adminCreateApp: { method: 'POST', path: '/admin/appitems/applications', who: ['ops'] },
  adminGetApp: { method: 'GET', path: '/admin/appitems/applications/{applicationId}', who: ['staff'] },
  adminUpdateApp: { method: 'PUT', path: '/admin/appitems/applications/{applicationId}', who: ['ops'] },
  adminDeleteApp: { method: 'DELETE', path: '/admin/appitems/applications/{applicationId}', who: ['ops'] },
  bulkUpdateApps: { method: 'POST', path: '/admin/appitems/applications/bulk', who: ['ops'] },
} as const satisfies Calls;
