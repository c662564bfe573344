import type { Site } from '../platform/site';
import { putFact, readFact } from '../site/queries';

const MARK = 'isDemo';

export async function isDemoSite({ database }: Site): Promise<boolean> {
  return (await readFact(database.reader, MARK)) !== undefined;
}

export function markAsDemo({ database }: Site): Promise<void> {
  return database.write((tx) => putFact(tx, MARK, 'true'));
}
