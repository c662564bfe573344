import { randomUUID } from 'node:crypto';
import { hmacSha256, sha256 } from '../secrets';
import type { Settings } from '../settings';
import { post, readReply } from './post';

const ALGORITHM = 'ACS3-HMAC-SHA256';

/** RFC 3986, which is stricter than `encodeURIComponent`. */
function percentEncode(text: string): string {
  return encodeURIComponent(text).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** Calls SendSms (2017-05-25), signed by Alibaba Cloud's signature method V3. */
export async function sendByAlibaba(
  account: NonNullable<Settings['alibaba']>,
  to: string,
  code: string,
): Promise<void> {
  // The signature needs the names of both objects in alphabetical order.
  const parameters = {
    PhoneNumbers: to.replace('+', ''),
    SignName: account.signName,
    TemplateCode: account.templateCode,
    TemplateParam: JSON.stringify({ code }),
  };
  const headers = {
    'x-acs-action': 'SendSms',
    'x-acs-content-sha256': sha256(''),
    'x-acs-date': new Date().toISOString().replace(/\.\d+/, ''),
    'x-acs-signature-nonce': randomUUID(),
    'x-acs-version': '2017-05-25',
  };

  const query = Object.entries(parameters)
    .map(([name, value]) => `${name}=${percentEncode(value)}`)
    .join('&');
  const url = new URL(`/?${query}`, account.endpoint);
  const signed = Object.entries({ host: url.host, ...headers });
  const names = signed.map(([name]) => name).join(';');
  const canonical = [
    'POST',
    '/',
    query,
    ...signed.map(([name, value]) => `${name}:${value}`),
    '',
    names,
    sha256(''),
  ].join('\n');
  const signature = hmacSha256(account.accessKeySecret, `${ALGORITHM}\n${sha256(canonical)}`);
  const authorization = `${ALGORITHM} Credential=${account.accessKeyId},SignedHeaders=${names},Signature=${signature}`;

  const response = await post(url, { ...headers, authorization, accept: 'application/json' });
  const reply = await readReply(response);
  // A refusal also comes with status 200.
  if (reply.Code !== 'OK')
    throw new Error(`Alibaba Cloud answered ${response.status} with code ${String(reply.Code)}`);
}
