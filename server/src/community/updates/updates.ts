import type { Site } from '../../platform/site';
import { putUpdateMark } from './queries';

export function markUpdatesRead({ database }: Site, userId: number, upToId?: number): Promise<null> {
  return database.write(async (tx) => {
    await putUpdateMark(tx, userId, upToId);
    tx.announce({ type: 'updatesRead', userIds: [userId] });
    return null;
  });
}
