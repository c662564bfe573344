import type { Site } from '../platform/site';
import { before, DAY } from '../platform/time';
import { deleteUnusedUploads } from './queries';
import { copiesFolder } from './resize';

const BATCH_SIZE = 200;

/** Call this after the rows' deletion has been committed. */
export async function removeFiles({ storage }: Site, keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    await storage.remove(key);
    await storage.remove(copiesFolder(key));
  }
}

export async function removeUnusedUploads(site: Site): Promise<void> {
  for (;;) {
    const keys = await site.database.write((tx) => deleteUnusedUploads(tx, before(tx.now, DAY), BATCH_SIZE));
    await removeFiles(site, keys);
    if (keys.length < BATCH_SIZE) return;
  }
}
