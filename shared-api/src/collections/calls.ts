import type { Calls } from '../call';

export const collectionCalls = {
  listCollections: { method: 'GET', path: '/collections', who: ['any'] },
  getCollection: { method: 'GET', path: '/collections/{id}', who: ['any'] },
  adminListCollections: { method: 'GET', path: '/admin/collections', who: ['ops'] },
  createCollection: { method: 'POST', path: '/admin/collections', who: ['ops'] },
  adminGetCollection: { method: 'GET', path: '/admin/collections/{id}', who: ['ops'] },
  updateCollection: { method: 'PUT', path: '/admin/collections/{id}', who: ['ops'] },
  deleteCollection: { method: 'DELETE', path: '/admin/collections/{id}', who: ['ops'] },
  listShelves: { method: 'GET', path: '/shelves', who: ['any'] },
  adminListShelves: { method: 'GET', path: '/admin/shelves', who: ['ops'] },
  switchShelf: { method: 'PUT', path: '/admin/shelves', who: ['ops'] },
  reorderShelves: { method: 'POST', path: '/admin/shelves/order', who: ['ops'] },
} as const satisfies Calls;
