import { type ApiError, fullImageAddress } from '@plaza/shared-api';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { currentUserId, queryClient } from './api';
import { PROFILE_KEY, type Profile, prepareForUser, profileOptions } from './profile-query';
import { useIsServed } from './served';
import { useMediaBase } from './site';

export type { Profile };

export function useProfileQuery(): UseQueryResult<Profile | null, ApiError> {
  return useQuery(profileOptions);
}

/** The server has not been reached, so this may be a user or a guest. Asking again clears the error meanwhile. */
export function useIsProfileUnknown(): boolean {
  const { data, error } = useProfileQuery();
  return data === undefined && (error === null || error.status === 0);
}

/** Null for a guest, as whom every page from the server is drawn. */
export function useProfile(): Profile | null {
  const isServed = useIsServed();
  const { data: profile } = useProfileQuery();
  const mediaBase = useMediaBase() || (isServed ? '' : location.origin);
  if (isServed || !profile) return null;
  return { ...profile, avatarUrl: profile.avatarUrl && fullImageAddress(profile.avatarUrl, mediaBase) };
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
