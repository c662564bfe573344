import { SECOND } from '../time';

/** Short enough for the user to hear of the failure before the client's own timeout. */
export const SEND_TIMEOUT = 10 * SECOND;

export function post(url: URL, headers: Record<string, string>, body?: string): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers,
    body,
    redirect: 'error',
    signal: AbortSignal.timeout(SEND_TIMEOUT),
  });
}

export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

/** A gateway's JSON reply, or nothing where a proxy answered in its place. */
export async function readReply(response: Response): Promise<Record<string, unknown>> {
  return Object(await response.json().catch(() => null)) as Record<string, unknown>;
}
