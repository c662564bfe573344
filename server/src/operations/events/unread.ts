import type { Result } from '@plaza/shared-api';
import { countUnreadInInbox, type Recipient } from '../../accounts/system-messages/inbox-queries';
import { countUnread } from '../../community/chat/queries';
import { countUnreadUpdates } from '../../community/updates/queries';
import type { Reader } from '../../platform/database/database';

export async function readUnreadCounts(db: Reader, recipient: Recipient): Promise<Result<'getUnreadCounts'>> {
  const { userId, publisherId } = recipient;
  const [user, publisher, system, updates] = await Promise.all([
    countUnread(db, { side: 'user', id: userId }),
    publisherId === null ? 0 : countUnread(db, { side: 'publisher', id: publisherId }),
    countUnreadInInbox(db, recipient),
    countUnreadUpdates(db, userId),
  ]);
  return { user, publisher, system, updates };
}
