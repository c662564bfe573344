import { addressOf, type LiveEvents } from '@plaza/shared-api';
import { useEffect } from 'react';
import { API_BASE, queryClient, refresh } from '../../lib/api';
import { useIsOnline, useIsVisible } from '../../lib/browser';
import { callOptions, useCall } from '../../lib/queries';
import { useActiveUser } from '../../lib/session';
import { refreshNews } from './news';

const MAX_RETRY_DELAY_MS = 15_000;
/** A broadcast reaches every open page at once, so each waits a random moment before it asks. */
const SPREAD_MS = 1500;

const refreshChats = (): Promise<void> =>
  refresh('listUserMessages', 'listPublisherMessages', 'listUserChats', 'listPublisherChats');
/** An automatic message tells of a decision, so what decisions change is asked for too. */
const refreshNotices = (): Promise<void> =>
  refresh(
    'getUnreadCounts',
    'listSystemMessages',
    'getSystemMessage',
    'getMyApplication',
    'getClaimOffer',
    'listMyClaims',
    'listMySuggestions',
    'listMySanctions',
    'listMyReports',
    'listMyApps',
    'listMyPosts',
  );
/** The author of an item sees a decision on it where the item stands. */
const refreshDecided = (): Promise<void> =>
  refresh(
    'getMyApp',
    'getMyPost',
    'getMyRating',
    'getMyAppRating',
    'listMyReleases',
    'listMyHiddenComments',
    'listMyHeldReplies',
    'listComments',
    'listRatings',
    'listAppRatings',
    'listReceivedRatings',
    'getComment',
    'getRating',
  );

async function followNotice(): Promise<void> {
  await refresh('getProfile');
  // After the screens have followed the profile, so that none asks for what it may no longer have.
  setTimeout(() => Promise.all([refreshNotices(), refreshDecided()]));
}

/** Events are only hints: each one makes the lists ask the server, so a missed event loses nothing. */
function connect(): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function open(): void {
    source = new EventSource(addressOf(API_BASE, 'openEvents'), { withCredentials: true });
    const on = <Name extends keyof LiveEvents>(
      name: Name,
      handle: (data: LiveEvents[Name]) => unknown,
    ): void =>
      source.addEventListener(name, ({ data }: MessageEvent<string>) =>
        handle(JSON.parse(data) as LiveEvents[Name]),
      );

    on('ready', () => {
      if (failures > 0) void refresh('getProfile');
      failures = 0;
      void refreshChats();
      void refreshNotices();
      void refreshNews();
    });
    on('chat', refreshChats);
    on('read', refreshChats);
    on('unread', (counts) => queryClient.setQueryData(callOptions('getUnreadCounts').queryKey, counts));
    on('news', refreshNews);
    on('system', () => setTimeout(followNotice, Math.random() * SPREAD_MS));
    on('closed', ({ reason }) => {
      source.close();
      if (reason !== 'access') return;
      // If the profile shows that access is gone, the stream is given up; but it may be back already.
      void refresh('getProfile');
      reopenLater();
    });
    // A browser gives up for good on an error status, such as a proxy's 502 during a restart.
    source.onerror = () => {
      source.close();
      reopenLater();
    };
  }

  function reopenLater(): void {
    timer = setTimeout(open, Math.min(500 * 2 ** failures++, MAX_RETRY_DELAY_MS) * (0.5 + Math.random() / 2));
  }

  open();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}

/** Only a visible tab holds a stream: on HTTP/1.1, six of them would block the browser. */
export function useLiveEvents(): void {
  const userId = useActiveUser()?.id;
  const isOnline = useIsOnline();
  const isVisible = useIsVisible();
  useEffect(() => (userId && isOnline && isVisible ? connect() : undefined), [userId, isOnline, isVisible]);
}

export function useUnreadCounts(): LiveEvents['unread'] {
  return (
    useCall('getUnreadCounts', useActiveUser() !== null && {}).data ?? {
      user: 0,
      publisher: 0,
      system: 0,
      updates: 0,
    }
  );
}
