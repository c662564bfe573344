import type { ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useOutboxSender } from '../features/chat/outbox';
import { useLiveEvents } from '../features/messages/live-events';
import { useCommonWords } from '../i18n/common';
import { useIsOnline } from '../lib/browser';
import { useProfileQuery } from '../lib/session';
import { WideOnly } from '../ui/WideOnly';
import styles from './Layout.module.css';
import { MainMenu } from './MainMenu';
import { PageBoundary } from './PageBoundary';
import { SiteHeader } from './SiteHeader';
import { useProfileWatch } from './use-profile-watch';
import { useScrollRestoration } from './use-scroll-restoration';
import { useServedHead } from './use-served-head';

const TAB_PAGES = /^\/(home|home\/find|chat\/list|my|my\/user|my\/develop)\/?$/i;

export function Layout(): ReactElement {
  const t = useCommonWords();
  const { pathname } = useLocation();
  // Not `useProfile`, whose step from guest to user would draw a page from the server a second time.
  const userId = useProfileQuery().data?.id;
  useScrollRestoration();
  useServedHead();
  useProfileWatch();
  useLiveEvents();
  useOutboxSender();
  return (
    <>
      <WideOnly>
        <SiteHeader />
      </WideOnly>
      {!useIsOnline() && (
        <p className={styles.offline} role="status">
          {t.offline}
        </p>
      )}
      {/* A new key shows the placeholder while a page loads, and starts each page and each person afresh. */}
      <PageBoundary key={`${pathname} ${userId}`}>
        <Outlet />
      </PageBoundary>
      {TAB_PAGES.test(pathname) && <MainMenu look="tabs" />}
    </>
  );
}
