import type { Calls } from '../call';

export const postCalls = {
  listPosts: { method: 'GET', path: '/UserContent', who: ['any'] },
  getPost: { method: 'GET', path: '/UserContent/{id}', who: ['any'] },
  createPost: { method: 'POST', path: '/UserContent', who: ['pub'] },
  updatePost: { method: 'PUT', path: '/UserContent/{id}', who: ['pub'] },
  deletePost: { method: 'DELETE', path: '/UserContent/{id}', who: ['pub', 'mod'] },
  listMyPosts: { method: 'GET', path: '/Publisher/my/posts', who: ['pub'] },
  getMyPost: { method: 'GET', path: '/Publisher/my/posts/{id}', who: ['pub'] },
  adminListPosts: { method: 'GET', path: '/admin/posts', who: ['mod'] },
} as const satisfies Calls;
