import type { Language, Localized } from '@plaza/shared-api';
import type { Logger } from '../log';
import type { Settings } from '../settings';
import { sendByAlibaba } from './alibaba-sms';
import type { Mailer } from './mailer';
import { sendByTwilio } from './twilio-sms';
import { postToWebhook } from './webhook';

export type Channel = 'sms' | 'email';

export interface CodeDelivery {
  channel: Channel;
  to: string;
  code: string;
  language: Language;
}

export interface CodeSender {
  channels: readonly Channel[];
  /** No sender is set up, so codes go to the log. */
  isLogOnly?: true;
  /** Rejects unless the code was handed over. */
  send(delivery: CodeDelivery): Promise<void>;
}

export const allChannels: readonly Channel[] = ['sms', 'email'];

const subject: Localized = { 'zh-CN': '你的登录验证码', en: 'Your sign-in code' };

function wording({ code, language }: CodeDelivery): string {
  return {
    'zh-CN': `你的验证码是 ${code}，5 分钟内有效。如非本人操作，请忽略。`,
    en: `Your code is ${code}. It lasts 5 minutes. If you did not ask for it, ignore this message.`,
  }[language];
}

/** A channel's own sender comes first; the webhook takes whatever has none. */
export function createCodeSender(
  { codeWebhookUrl, webhookSecret, alibaba, twilio }: Settings,
  mailer: Mailer | undefined,
  log: Logger,
): CodeSender {
  const senders: Partial<Record<Channel, CodeSender['send']>> = {};
  if (codeWebhookUrl) {
    senders.sms = ({ channel, to, code }) =>
      postToWebhook(codeWebhookUrl, webhookSecret, { channel, to, code });
    senders.email = senders.sms;
  }
  if (mailer)
    senders.email = (delivery) =>
      mailer({ to: delivery.to, subject: subject[delivery.language], text: wording(delivery) });
  if (alibaba || twilio) {
    senders.sms = async (delivery) => {
      if (alibaba && (!twilio || delivery.to.startsWith('+86')))
        await sendByAlibaba(alibaba, delivery.to, delivery.code);
      else if (twilio) await sendByTwilio(twilio, delivery.to, wording(delivery));
    };
  }

  const channels = allChannels.filter((channel) => senders[channel]);
  if (channels.length === 0) {
    return {
      channels: allChannels,
      isLogOnly: true,
      send: async ({ channel, to, code }) => log.warn({ channel, to, code }, 'sign-in code'),
    };
  }
  return {
    channels,
    async send(delivery) {
      const send = senders[delivery.channel];
      if (!send) throw new Error(`No sender is set up for ${delivery.channel}`);
      await send(delivery);
    },
  };
}
