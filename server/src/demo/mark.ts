import { putFact, readFact } from '../platform/database/facts';
import type { Site } from '../platform/site';

const MARK = 'isDemo';

export async function isDemoSite({ database }: Site): Promise<boolean> {
  return (await readFact(database.reader, MARK)) !== undefined;
}

export function markAsDemo({ database }: Site): Promise<void> {
  return database.write((tx) => putFact(tx, MARK, 'true'));
}
