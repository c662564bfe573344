import type { Settings } from '../settings';
import { basicAuthorization, post, readReply } from './post';

export async function sendByTwilio(
  { accountSid, authToken, from, endpoint }: NonNullable<Settings['twilio']>,
  to: string,
  text: string,
): Promise<void> {
  const isMessagingService = /^MG[0-9a-f]{32}$/i.test(from);
  const form = new URLSearchParams({
    To: to,
    [isMessagingService ? 'MessagingServiceSid' : 'From']: from,
    Body: text,
  });
  const response = await post(
    new URL(`/2010-04-01/Accounts/${encodeURIComponent(accountSid)}/Messages.json`, endpoint),
    {
      Authorization: basicAuthorization(accountSid, authToken),
      'Content-Type': 'application/x-www-form-urlencoded',
    },
    form.toString(),
  );
  const reply = await readReply(response);
  // Twilio's own message is left out, because it quotes the number.
  if (!response.ok || !reply.sid || reply.error_code) {
    throw new Error(
      `Twilio answered ${response.status} with error code ${String(reply.code ?? reply.error_code)}`,
    );
  }
}
