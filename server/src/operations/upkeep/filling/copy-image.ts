import { limits } from '@plaza/shared-api';
import type { Database } from '../../../platform/database/database';
import { FetchFault } from '../../../platform/fetching/fault';
import { Refusal } from '../../../platform/refusal';
import type { Site } from '../../../platform/site';
import { upload } from '../../../services/files/upload';

/** Fetches an image and stores it as an upload by staff. Returns its `url`, or throws a `FetchFault`. */
export async function copyImage(site: Site, address: string): Promise<string> {
  const { bytes } = await site.fetcher.get(address, { accept: 'image/*', maxBytes: limits.imageBytes });
  // The upload is only a step of its request, so a retry must not take its value for the reply.
  const write: Database['write'] = (work) => site.database.write(work, { isPreliminary: true });
  try {
    return (await upload({ ...site, database: { ...site.database, write } }, null, bytes)).url;
  } catch (error) {
    const isUnusable = error instanceof Refusal && ['UNSUPPORTED_TYPE', 'TOO_LARGE'].includes(error.code);
    throw isUnusable ? new FetchFault('notImage') : error;
  }
}
