import { Compass, House, MessageCircle, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router-dom';
import { useOutboxSender } from '../features/chat/outbox';
import { useLiveEvents, useUnreadCounts } from '../features/messages/live-events';
import { useNews } from '../features/messages/news';
import { useCommonWords } from '../i18n/common';
import { useIsOnline } from '../lib/browser';
import { useProfile } from '../lib/session';
import { UnreadBadge } from '../ui/Badges';
import styles from './Layout.module.css';
import { PageBoundary } from './PageBoundary';
import { useProfileWatch } from './use-profile-watch';
import { useScrollRestoration } from './use-scroll-restoration';

const TAB_PAGES = /^\/(home|home\/find|chat\/list|my|my\/user|my\/develop)\/?$/i;

function TabBar(): ReactElement {
  const t = useCommonWords();
  const unread = useUnreadCounts();
  const news = useNews();
  const tabs = [
    { to: '/Home', Icon: House, label: t.home },
    { to: '/Home/find', Icon: Compass, label: t.find },
    {
      to: '/Chat/list',
      Icon: MessageCircle,
      label: t.messages,
      count: unread.user + unread.publisher + unread.system + unread.updates + news.total,
    },
    { to: '/My', Icon: UserRound, label: t.my },
  ];
  return (
    <nav className={styles.tabs} aria-label={t.mainMenu}>
      {tabs.map(({ to, Icon, label, count }) => (
        <NavLink key={to} to={to} end={to === '/Home'} className={styles.tab}>
          <Icon size={22} />
          {label}
          <span className={styles.badge}>
            <UnreadBadge count={count} />
          </span>
        </NavLink>
      ))}
    </nav>
  );
}

export function Layout(): ReactElement {
  const t = useCommonWords();
  const { pathname } = useLocation();
  const profile = useProfile();
  useScrollRestoration();
  useProfileWatch();
  useLiveEvents();
  useOutboxSender();
  return (
    <>
      {!useIsOnline() && (
        <p className={styles.offline} role="status">
          {t.offline}
        </p>
      )}
      {/* A new key shows the placeholder while a page loads, and starts each page and each person afresh. */}
      <PageBoundary key={`${pathname} ${profile?.id}`}>
        <Outlet />
      </PageBoundary>
      {TAB_PAGES.test(pathname) && <TabBar />}
    </>
  );
}
