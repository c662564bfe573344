import type { Calls } from '../call';

export const fileCalls = {
  uploadFile: { method: 'POST', path: '/File/upload', who: ['user', 'staff'], multipart: true },
} as const satisfies Calls;
