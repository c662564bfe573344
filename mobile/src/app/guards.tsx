import { pagePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { Navigate, Outlet, useParams } from 'react-router-dom';
import { useCommonWords } from '../i18n/common';
import { toId, useRouteId } from '../lib/navigation';
import { useIsProfileUnknown, useProfile } from '../lib/session';
import { useSignInLink } from '../lib/sign-in';
import { useSiteName } from '../lib/site';
import { Page } from '../ui/Page';
import { Missing } from '../ui/States';
import { UnknownProfile } from '../ui/UnknownProfile';

export function NotFoundPage(): ReactElement {
  const t = useCommonWords();
  return (
    <Page title={t.notFound}>
      <Missing title={t.notFound} detail={t.notFoundDetail} />
    </Page>
  );
}

export const RequireId = (): ReactElement => (toId(useParams().id) ? <Outlet /> : <NotFoundPage />);

/** A guest signs in first, and comes back. A suspended user is shown why, unless the page is still open to them. */
export function RequireUser({ whileSuspended }: { whileSuspended?: boolean }): ReactElement {
  const profile = useProfile();
  const signInLink = useSignInLink();
  const siteName = useSiteName();
  if (useIsProfileUnknown())
    return (
      <Page title={siteName}>
        <UnknownProfile />
      </Page>
    );
  if (!profile) return <Navigate to={signInLink.to} replace />;
  return profile.status === 'active' || whileSuspended ? <Outlet /> : <Navigate to="/My/user" replace />;
}

export function ToMyHome(): ReactElement {
  return <Navigate to={useProfile()?.isDevMode ? '/My/develop' : '/My/user'} replace />;
}

export const ToPost = (): ReactElement => <Navigate to={pagePath('content', useRouteId())} replace />;
