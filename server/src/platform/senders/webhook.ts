import { hmacSha256 } from '../secrets';
import { SECOND } from '../time';
import { basicAuthorization, post } from './post';

export async function postToWebhook(
  address: string,
  secret: string | undefined,
  payload: object,
): Promise<void> {
  const body = JSON.stringify(payload);
  const headers: Record<string, string> = { 'Content-Type': 'application/json' };

  // `fetch` refuses an address that holds credentials, and quotes them in its error.
  const url = new URL(address);
  if (url.username)
    headers.Authorization = basicAuthorization(
      decodeURIComponent(url.username),
      decodeURIComponent(url.password),
    );
  url.username = '';
  url.password = '';

  if (secret) {
    const timestamp = String(Math.floor(Date.now() / SECOND));
    headers['X-Plaza-Timestamp'] = timestamp;
    headers['X-Plaza-Signature'] = `sha256=${hmacSha256(secret, `${timestamp}.${body}`)}`;
  }

  const response = await post(url, headers, body);
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The webhook answered ${response.status}`);
}
