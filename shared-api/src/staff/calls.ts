import type { Calls } from '../call';

export const staffCalls = {
  staffSignIn: { method: 'POST', path: '/Account/login', who: ['any'] },
  staffSignOut: { method: 'POST', path: '/Account/logout', who: ['any'] },
  getCurrentStaff: { method: 'GET', path: '/Account/currentUser', who: ['staff'] },
  changeOwnPassword: { method: 'PUT', path: '/Account/currentUser/password', who: ['staff'] },
  listStaff: { method: 'GET', path: '/Account', who: ['admin'] },
  createStaff: { method: 'POST', path: '/Account', who: ['admin'] },
  getStaff: { method: 'GET', path: '/Account/{id}', who: ['admin'] },
  updateStaff: { method: 'PUT', path: '/Account/{id}', who: ['admin'] },
  deleteStaff: { method: 'DELETE', path: '/Account/{id}', who: ['admin'] },
} as const satisfies Calls;
