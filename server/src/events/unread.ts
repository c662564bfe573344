import type { Result } from '@plaza/shared-api';
import { countUnread } from '../chat/queries';
import type { Reader } from '../platform/database/database';
import { countUnreadInInbox, type Recipient } from '../system-messages/inbox-queries';

export async function readUnreadCounts(db: Reader, recipient: Recipient): Promise<Result<'getUnreadCounts'>> {
  const { userId, publisherId } = recipient;
  const [user, publisher, system] = await Promise.all([
    countUnread(db, { side: 'user', id: userId }),
    publisherId === null ? 0 : countUnread(db, { side: 'publisher', id: publisherId }),
    countUnreadInInbox(db, recipient),
  ]);
  return { user, publisher, system };
}
