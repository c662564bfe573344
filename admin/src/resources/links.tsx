import type { ReactNode } from 'react';
import { InnerLink, NOTHING } from '../ui/text';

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
