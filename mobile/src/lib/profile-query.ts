import type { ApiError, Output } from '@plaza/shared-api';
import { queryOptions } from '@tanstack/react-query';
import { api } from './api';
import { forgetPrivateData } from './device-storage';

export type Profile = Output<'signIn'>;

export const PROFILE_KEY = ['getProfile'];
const DAY_MS = 86_400_000;
/** For a device whose clock runs ahead of the server's. */
const OVERDUE_RECHECK_MS = 30_000;

async function loadProfile(): Promise<Profile | null> {
  const profile = await api.getProfile();
  // A sign-in also ends by expiry, or from elsewhere.
  forgetPrivateData(profile?.id);
  return profile;
}

function timeToRecheck(profile: Profile | null | undefined): number | false {
  if (!profile?.suspendedUntil) return false;
  const left = Date.parse(profile.suspendedUntil) - Date.now();
  // A timer of more than 24 days overflows, and fires at once.
  return left > 0 ? Math.min(left, DAY_MS) : OVERDUE_RECHECK_MS;
}

/**
 * Loads once. After that it changes only by a write, or when the server says that the sign-in changed.
 * A suspended user has no live stream to say so, and has to ask.
 */
export const profileOptions = queryOptions<Profile | null, ApiError>({
  queryKey: PROFILE_KEY,
  queryFn: loadProfile,
  staleTime: Number.POSITIVE_INFINITY,
  retry: false,
  retryOnMount: false,
  refetchOnWindowFocus: ({ state }) => state.data?.status === 'suspended' && 'always',
  refetchInterval: ({ state }) => timeToRecheck(state.data),
  refetchOnReconnect: true,
  networkMode: 'always',
});
