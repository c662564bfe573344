import { Bell, CircleArrowUp, Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useMessageWords } from '../../i18n/messages';
import { useReleaseWords } from '../../i18n/releases';
import { useList } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { UnreadBadge } from '../../ui/Badges';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { ChatList } from '../chat/ChatList';
import { useUnreadCounts } from './live-events';
import { useNews } from './news';

export function MessagesPage(): ReactElement {
  const t = { ...useCommonWords(), ...useMessageWords(), ...useReleaseWords() };
  const unread = useUnreadCounts();
  const news = useNews();
  const isPublisher = Boolean(useProfile()?.publisherId) || unread.publisher > 0;
  const notices = useList('listSystemMessages');
  return (
    <Page isRoot title={t.messages}>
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
      <ChatList side="user" />
    </Page>
  );
}
