import { Bell, CircleArrowUp, Inbox, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useMessageWords } from '../../i18n/messages';
import { useReleaseWords } from '../../i18n/releases';
import { useIsWide } from '../../lib/browser';
import { useChoice, useRouteId } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { UnreadBadge } from '../../ui/Badges';
import { Footer } from '../../ui/Footer';
import layout from '../../ui/layout.module.css';
import { CONTENT_ID, Header } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import { ChatList } from '../chat/ChatList';
import { ChatPage } from '../chat/ChatPage';
import { useUnreadCounts } from './live-events';
import styles from './MessagesPage.module.css';
import { useNews } from './news';

function Inboxes(): ReactElement {
  const t = useWords(useCommonWords, useMessageWords, useReleaseWords);
  const unread = useUnreadCounts();
  const news = useNews();
  const isPublisher = Boolean(useProfile()?.publisherId) || unread.publisher > 0;
  const notices = useList('listSystemMessages');
  return (
    <div className={layout.rows}>
      <Row
        icon={Bell}
        to="/MyList/Msg"
        title={t.systemMessages}
        detail={notices.rows[0]?.title ?? (notices.total === 0 ? t.noSystemMessages : '…')}
        trail={<UnreadBadge count={unread.system} />}
      />
      <Row
        icon={CircleArrowUp}
        to="/MyList/Updates"
        title={t.updates}
        detail={t.updatesDetail}
        trail={<UnreadBadge count={unread.updates} />}
      />
      {isPublisher && (
        <Row
          icon={Inbox}
          to="/My/messages"
          title={t.publisherInbox}
          detail={t.publisherInboxDetail}
          trail={<UnreadBadge count={unread.publisher + news.total} />}
        />
      )}
    </div>
  );
}

export function MessagesPage(): ReactElement {
  const t = useWords(useCommonWords, useMessageWords);
  return (
    <>
      <div className={styles.panes}>
        <div className={styles.list}>
          <Header isRoot title={t.messages} />
          <main ref={keepPosition} id={CONTENT_ID} tabIndex={-1} className={styles.scroller}>
            <Inboxes />
            <ChatList side="user" />
          </main>
        </div>
        {useIsWide() && <Empty icon={MessageCircle} title={t.chooseChat} />}
      </div>
      <Footer look="foot" />
    </>
  );
}

/** Each chat is a new page, and the list must not jump back to its top. */
let listPosition = 0;

function keepPosition(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return undefined;
  list.scrollTop = listPosition;
  return () => {
    listPosition = list.scrollTop;
  };
}

/** One chat, with the list of the others beside it on a wide screen. */
export function OpenChatPage(): ReactElement {
  const t = useCommonWords();
  const [side] = useChoice('as', ['user', 'publisher']);
  const openId = useRouteId();
  const isPublisher = Boolean(useProfile()?.publisherId);
  const isWide = useIsWide();
  return (
    <>
      <div className={styles.panes}>
        {isWide && (
          <aside className={styles.list} aria-label={t.messages}>
            <p className={styles.title}>{t.messages}</p>
            <div ref={keepPosition} className={styles.scroller}>
              <Inboxes />
              <ChatList side={isPublisher ? side : 'user'} openId={openId} />
            </div>
          </aside>
        )}
        <ChatPage />
      </div>
      {isWide && <Footer look="foot" />}
    </>
  );
}
