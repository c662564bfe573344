import { AwsClient } from 'aws4fetch';
import type { Settings } from '../settings';
import { MINUTE } from '../time';
import type { Storage } from './storage';

class StorageOutage extends Error {
  readonly code = 'STORAGE';
}

/** Keys go under `media/`, so that a CDN in front of the bucket serves an upload at its own path. */
export function createS3Storage(
  { url, region, accessKeyId, secretAccessKey }: NonNullable<Settings['s3']>,
  folder: string,
): Storage {
  const client = new AwsClient({ accessKeyId, secretAccessKey, region, service: 's3', retries: 2 });

  /** Undefined for a missing key. */
  async function call(method: string, path: string, init: RequestInit = {}): Promise<Buffer | undefined> {
    try {
      const response = await client.fetch(`${url}/${path}`, {
        ...init,
        method,
        signal: AbortSignal.timeout(MINUTE),
      });
      const body = Buffer.from(await response.arrayBuffer());
      if (response.ok) return body;
      const code = /<Code>(\w+)</.exec(body.toString())?.[1];
      if (response.status === 404 && method !== 'PUT' && code !== 'NoSuchBucket') return undefined;
      throw new Error(`${response.status} ${code ?? ''}`);
    } catch (error) {
      throw new StorageOutage(`The S3 store failed on ${method}: ${(error as Error).message}`, {
        cause: (error as Error).cause,
      });
    }
  }

  return {
    async put(key, bytes, contentType = 'application/octet-stream') {
      await call('PUT', `${folder}/${key}`, {
        body: new Uint8Array(bytes),
        headers: { 'Content-Type': contentType },
      });
    },
    get: (key) => call('GET', `${folder}/${key}`),
    has: async (key) => (await call('HEAD', `${folder}/${key}`)) !== undefined,
    async remove(key) {
      // One page lists 1,000 keys, which is far more than any key has beneath it.
      const listing = await call('GET', `?list-type=2&prefix=${encodeURIComponent(`${folder}/${key}/`)}`);
      for (const [, beneath = ''] of String(listing).matchAll(/<Key>([^<]+)<\/Key>/g))
        await call('DELETE', beneath);
      await call('DELETE', `${folder}/${key}`);
    },
  };
}
