import type { Calls } from '../call';

export const deskCalls = {
  claimDeskItem: { method: 'PUT', path: '/admin/desk/{queue}/{id}/claim', who: ['mod'] },
  listDeskNotes: { method: 'GET', path: '/admin/desk/{queue}/{id}/notes', who: ['mod'] },
  addDeskNote: { method: 'POST', path: '/admin/desk/{queue}/{id}/notes', who: ['mod'] },
} as const satisfies Calls;
