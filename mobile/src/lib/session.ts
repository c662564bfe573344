import { type ApiError, fullImageAddress } from '@plaza/shared-api';
import { notifyManager, type UseQueryResult } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { currentUserId, queryClient } from './api';
import { PROFILE_KEY, type Profile, prepareForUser, profileOptions } from './profile-query';
import { useMediaBase } from './site';
import { useQuery } from './use-query';

export type { Profile };

export function useProfileQuery(): UseQueryResult<Profile | null, ApiError> {
  return useQuery(profileOptions);
}

/** The server has not been reached, so this may be a user or a guest. Asking again clears the error meanwhile. */
export function useIsProfileUnknown(): boolean {
  const { data, error } = useProfileQuery();
  return data === undefined && (error === null || error.status === 0);
}

const watchProfile = (listener: () => void): (() => void) =>
  queryClient
    .getQueryCache()
    .subscribe(({ query }) => query.queryKey[0] === PROFILE_KEY[0] && notifyManager.schedule(listener));
const readProfile = (): Profile | null => queryClient.getQueryData<Profile | null>(PROFILE_KEY) ?? null;
const guest = (): null => null;

/** Null for a guest, as whom every page from the server is drawn. So many read it that a query for each would be slow. */
export function useProfile(): Profile | null {
  const profile = useSyncExternalStore(watchProfile, readProfile, guest);
  const mediaBase = useMediaBase();
  return (
    profile && {
      ...profile,
      avatarUrl: profile.avatarUrl && fullImageAddress(profile.avatarUrl, mediaBase || location.origin),
    }
  );
}

/** Null for a guest, and for a suspended user, whose calls would be refused. */
export function useActiveUser(): Profile | null {
  const profile = useProfile();
  return profile?.status === 'active' ? profile : null;
}

export function updateProfile(changes: Partial<Profile>): void {
  // A save may be answered after someone else has signed in.
  if (changes.id !== undefined && changes.id !== currentUserId()) return;
  queryClient.setQueryData<Profile | null>(PROFILE_KEY, (profile) => profile && { ...profile, ...changes });
}

export function switchUser(profile: Profile | null): void {
  // An answer that is on its way is about the last person.
  void queryClient.cancelQueries({ queryKey: PROFILE_KEY });
  prepareForUser(profile);
  queryClient.setQueryData(PROFILE_KEY, profile);
}
