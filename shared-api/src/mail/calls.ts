import type { Calls } from '../call';

export const mailCalls = {
  getMailChoices: { method: 'GET', path: '/User/mail', who: ['user'] },
  updateMailChoices: { method: 'PUT', path: '/User/mail', who: ['user'] },
  unsubscribe: { method: 'PUT', path: '/mail/unsubscribe', who: ['any'] },
} as const satisfies Calls;
