import type { Calls } from '../call';

export const suggestionCalls = {
  suggest: { method: 'POST', path: '/suggestions', who: ['user'] },
  listMySuggestions: { method: 'GET', path: '/suggestions', who: ['user'] },
  listSuggestions: { method: 'GET', path: '/admin/suggestions', who: ['ops'] },
  getSuggestion: { method: 'GET', path: '/admin/suggestions/{id}', who: ['ops'] },
  decideSuggestion: { method: 'POST', path: '/admin/suggestions/{id}/decision', who: ['ops'] },
  takeBackSuggestion: { method: 'POST', path: '/admin/suggestions/{id}/take-back', who: ['ops'] },
} as const satisfies Calls;
