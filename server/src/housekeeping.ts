import { removeUnusedUploads } from './files/clean-up';
import type { Site } from './platform/site';
import { HOUR } from './platform/time';
import { deleteExpiredSessions } from './sessions/queries';
import { forgetOldEvents } from './throttle/throttle';
import { deleteExpiredCodes } from './users/code-queries';

export async function keepHouse(site: Site): Promise<void> {
  await site.database.write(async (tx) => {
    await deleteExpiredSessions(tx);
    await deleteExpiredCodes(tx);
    await forgetOldEvents(tx);
  });
  await removeUnusedUploads(site);
}

/** Runs now and then hourly. Returns the function that stops it. */
export function scheduleHousekeeping(site: Site): () => void {
  const run = (): void => site.background.run('housekeeping', () => keepHouse(site));
  run();
  const timer = setInterval(run, HOUR);
  return () => clearInterval(timer);
}
