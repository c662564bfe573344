import pTimeout from 'p-timeout';
import type { Settings } from '../settings';
import { SEND_TIMEOUT } from './post';

/** Sends plain text only, so that nothing a person wrote can become markup. */
export type Mailer = (mail: {
  to: string;
  subject: string;
  text: string;
  headers?: Record<string, string>;
}) => Promise<void>;

export function createMailer({ smtp }: Settings): Mailer | undefined {
  if (!smtp) return undefined;
  return async ({ to, ...mail }) => {
    // Loaded on first use, which keeps start-up quick.
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      url: smtp.url,
      connectionTimeout: SEND_TIMEOUT,
      greetingTimeout: SEND_TIMEOUT,
      socketTimeout: SEND_TIMEOUT,
    });
    const sending = transport.sendMail({ from: smtp.from, to: { name: '', address: to }, ...mail });
    await pTimeout(sending, { milliseconds: SEND_TIMEOUT }).catch((error: Error) => {
      // A mail server's refusal often quotes the address, which must stay out of the log.
      throw new Error(error.message.replace(/\S+@\S+/g, '(address)'));
    });
  };
}
