import type { Calls } from '../call';

export const figureCalls = {
  countVisit: { method: 'POST', path: '/visits', who: ['any'] },
  countSearch: { method: 'POST', path: '/searches', who: ['any'] },
  getMyFigures: { method: 'GET', path: '/Publisher/my/figures', who: ['pub'] },
  listMyAppFigures: { method: 'GET', path: '/Publisher/my/app-figures', who: ['pub'] },
  getWaiting: { method: 'GET', path: '/admin/waiting', who: ['staff'] },
  getDashboard: { method: 'GET', path: '/admin/dashboard', who: ['staff'] },
  listSearches: { method: 'GET', path: '/admin/searches', who: ['staff'] },
} as const satisfies Calls;
