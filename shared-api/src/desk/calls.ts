import type { Calls } from '../call';

export const deskCalls = {
  claimDeskItem: { method: 'PUT', path: '/admin/desk/{queue}/{id}/claim', who: ['mod'] },
  listDeskNotes: { method: 'GET', path: '/admin/desk/{queue}/{id}/notes', who: ['mod'] },
  addDeskNote: { method: 'POST', path: '/admin/desk/{queue}/{id}/notes', who: ['mod'] },
  claimSuggestion: { method: 'PUT', path: '/admin/suggestions/{id}/claim', who: ['ops'] },
  listSuggestionNotes: { method: 'GET', path: '/admin/suggestions/{id}/notes', who: ['ops'] },
  addSuggestionNote: { method: 'POST', path: '/admin/suggestions/{id}/notes', who: ['ops'] },
} as const satisfies Calls;
