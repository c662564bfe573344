import type { Calls } from '../call';

export const synonymCalls = {
  listSynonyms: { method: 'GET', path: '/admin/synonyms', who: ['ops'] },
  createSynonym: { method: 'POST', path: '/admin/synonyms', who: ['ops'] },
  getSynonym: { method: 'GET', path: '/admin/synonyms/{id}', who: ['ops'] },
  updateSynonym: { method: 'PUT', path: '/admin/synonyms/{id}', who: ['ops'] },
  deleteSynonym: { method: 'DELETE', path: '/admin/synonyms/{id}', who: ['ops'] },
} as const satisfies Calls;
