import type { Calls } from '../call';

export const followCalls = {
  listFollows: { method: 'GET', path: '/UserFollow', who: ['user'] },
  follow: { method: 'POST', path: '/UserFollow', who: ['user'] },
  checkFollow: { method: 'GET', path: '/UserFollow/check/{id}', who: ['user'] },
  unfollow: { method: 'DELETE', path: '/UserFollow/{id}', who: ['user'] },
  listMyFollowers: { method: 'GET', path: '/Publisher/my/followers', who: ['pub'] },
} as const satisfies Calls;
