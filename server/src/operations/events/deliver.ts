import { schemas } from '@plaza/shared-api/schemas';
import { findSession } from '../../accounts/sessions/queries';
import { findMessage } from '../../community/chat/queries';
import { keepFollowersOf } from '../../community/updates/queries';
import type { SiteEvent } from '../../platform/events';
import { sha256 } from '../../platform/secrets';
import type { Site } from '../../platform/site';
import type { Stream, Streams } from './streams';
import { readUnreadCounts } from './unread';

async function deliver({ database: { reader: db } }: Site, stream: Stream, event: SiteEvent): Promise<void> {
  // Checked for every event, so that nothing reaches a sign-in that has ended.
  const caller = (await findSession(db, 'user', sha256(stream.sessionToken)))?.caller;
  if (caller?.kind !== 'user' || caller.isSuspended) return stream.close('access');
  if (event.type === 'access') return;
  if (event.type === 'news') return stream.send('news', {});
  if (event.type === 'gap') return stream.send('ready', {});

  if (event.type === 'chat') {
    const message = await findMessage(db, event.messageId);
    if (message) stream.send('chat', schemas.sendToUser.output.encode(message));
  } else if (event.type === 'read') {
    stream.send('read', { userId: event.userId, publisherId: event.publisherId });
  } else if (event.type === 'system') {
    stream.send('system', {});
  }
  stream.send('unread', await readUnreadCounts(db, caller));
}

/** Turns what transactions announce, on any process, into events on this process's streams. */
export function relayEvents(site: Site, streams: Streams): Promise<void> {
  const lastTurns = new WeakMap<Stream, Promise<void>>();
  function relay(event: SiteEvent, userIds: SiteEvent['userIds']): void {
    for (const stream of streams.of(userIds)) {
      // A broadcast reads nothing per stream: each client fetches its own count, after a random delay.
      if (event.type === 'system' && event.userIds === 'all') {
        stream.send('system', {});
        continue;
      }
      // One at a time for each stream, so that messages keep their order. After a failure the client reconnects and catches up.
      const turn = (lastTurns.get(stream) ?? Promise.resolve())
        .then(() => deliver(site, stream, event))
        .catch((error: unknown) => {
          site.log.warn({ err: error }, 'an event could not be delivered');
          stream.close();
        });
      lastTurns.set(stream, turn);
      site.background.run('delivering an event', () => turn);
    }
  }
  return site.database.listen((event) => {
    if (event.type !== 'release') return relay(event, event.userIds);
    // Asked of those who are online here, so that the number of followers does not matter.
    const online = streams.of('all').map(({ userId }) => userId);
    site.background.run('announcing a release', async () =>
      relay(event, await keepFollowersOf(site.database.slowReader, event.appId, online)),
    );
  });
}
