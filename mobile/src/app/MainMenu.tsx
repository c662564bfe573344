import { Compass, House, MessageCircle, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useUnreadCounts } from '../features/messages/live-events';
import { useNews } from '../features/messages/news';
import { useCommonWords } from '../i18n/common';
import { UnreadBadge } from '../ui/Badges';
import { Link } from '../ui/Link';
import styles from './MainMenu.module.css';

/** The tab bar of a phone, and the links in the header of a wide screen. */
export function MainMenu({ look }: { look: 'tabs' | 'links' }): ReactElement {
  const t = useCommonWords();
  const { pathname } = useLocation();
  const unread = useUnreadCounts();
  const news = useNews();
  const items = [
    { to: '/Home', covers: /^\/home\/?$/i, Icon: House, label: t.home },
    { to: '/Home/find', covers: /^\/home\/find/i, Icon: Compass, label: t.find },
    {
      to: '/Chat/list',
      covers: /^\/chat\//i,
      Icon: MessageCircle,
      label: t.messages,
      count: unread.user + unread.publisher + unread.system + unread.updates + news.total,
    },
    { to: '/My', covers: /^\/my\b/i, Icon: UserRound, label: t.my },
  ];
  return (
    <nav className={styles[look]} aria-label={t.mainMenu}>
      {items.map(({ to, covers, Icon, label, count }) => (
        <Link
          key={to}
          to={to}
          className={styles.item}
          aria-current={covers.test(pathname) ? 'page' : undefined}
        >
          <Icon size={22} />
          <span className={styles.label}>{label}</span>
          <span className={styles.badge}>
            <UnreadBadge count={count} />
          </span>
        </Link>
      ))}
    </nav>
  );
}
