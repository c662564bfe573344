import type { ReactNode } from 'react';
import { useCanAccess } from 'react-admin';
import { filteredList, InnerLink, NOTHING } from '../ui/text';

export function PublisherLink({ publisher }: { publisher: { id: number; name: string } | null }): ReactNode {
  return publisher ? (
    <InnerLink to={`/publishers/${publisher.id}/show`}>{publisher.name}</InnerLink>
  ) : (
    NOTHING
  );
}

export function UserLink({ user }: { user: { id: number; nickname: string } | null }): ReactNode {
  return user ? <InnerLink to={`/users/${user.id}/show`}>{user.nickname}</InnerLink> : NOTHING;
}

/** An app's page is its form, so a role that may not edit gets the app's row in the list. */
export function AppLink({ app }: { app: { applicationId: number; title: string } }): ReactNode {
  const { canAccess: canEdit } = useCanAccess({ resource: 'applications', action: 'edit' });
  const id = app.applicationId;
  return (
    <InnerLink to={canEdit ? `/applications/${id}` : filteredList('applications', { ids: id })}>
      {app.title}
    </InnerLink>
  );
}
