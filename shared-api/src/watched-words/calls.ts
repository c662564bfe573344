import type { Calls } from '../call';

export const watchedWordCalls = {
  listWatchedWords: { method: 'GET', path: '/admin/watched-words', who: ['mod'] },
  createWatchedWord: { method: 'POST', path: '/admin/watched-words', who: ['mod'] },
  getWatchedWord: { method: 'GET', path: '/admin/watched-words/{id}', who: ['mod'] },
  updateWatchedWord: { method: 'PUT', path: '/admin/watched-words/{id}', who: ['mod'] },
  deleteWatchedWord: { method: 'DELETE', path: '/admin/watched-words/{id}', who: ['mod'] },
} as const satisfies Calls;
