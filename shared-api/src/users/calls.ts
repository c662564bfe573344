import type { Calls } from '../call';

export const userCalls = {
  sendCode: { method: 'POST', path: '/User/send-code', who: ['any'] },
  signUp: { method: 'POST', path: '/User/register', who: ['any'] },
  signIn: { method: 'POST', path: '/User/login', who: ['any'] },
  signOut: { method: 'POST', path: '/User/logout', who: ['any'] },
  getProfile: { method: 'GET', path: '/User/profile', who: ['any'], neverRateLimited: true },
  updateProfile: { method: 'PUT', path: '/User/profile', who: ['user'] },
  getRandomNickname: { method: 'GET', path: '/User/random-nickname', who: ['any'] },
  switchMode: { method: 'POST', path: '/User/switch-mode', who: ['user'] },
} as const satisfies Calls;
