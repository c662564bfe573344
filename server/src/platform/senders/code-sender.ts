import type { Logger } from '../log';
import type { Settings } from '../settings';
import { SECOND } from '../time';

export type Channel = 'sms' | 'email';

export interface CodeDelivery {
  channel: Channel;
  to: string;
  code: string;
}

export interface CodeSender {
  channels: readonly Channel[];
  /** Rejects unless the code was handed over. */
  send(delivery: CodeDelivery): Promise<void>;
}

export const allChannels: readonly Channel[] = ['sms', 'email'];

/** Short enough for the user to hear of the failure before the client's own timeout. */
const SEND_TIMEOUT = 10 * SECOND;

function webhookSender(address: string): CodeSender {
  // `fetch` refuses an address that holds credentials, and quotes them in its error.
  const url = new URL(address);
  const credentials =
    url.username && `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
  url.username = '';
  url.password = '';
  const headers = {
    'Content-Type': 'application/json',
    ...(credentials && { Authorization: `Basic ${Buffer.from(credentials).toString('base64')}` }),
  };
  return {
    channels: allChannels,
    async send(delivery) {
      const response = await fetch(url, {
        method: 'POST',
        headers,
        body: JSON.stringify(delivery),
        redirect: 'error',
        signal: AbortSignal.timeout(SEND_TIMEOUT),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The code webhook answered ${response.status}`);
    },
  };
}

function logSender(log: Logger): CodeSender {
  return {
    channels: allChannels,
    send: async (delivery) => log.warn(delivery, 'sign-in code'),
  };
}

export function createCodeSender(settings: Settings, log: Logger): CodeSender {
  return settings.codeWebhookUrl ? webhookSender(settings.codeWebhookUrl) : logSender(log);
}
