import { type ApiError, fullImageAddress, type Output } from '@plaza/shared-api';
import { queryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router-dom';
import { api, queryClient } from './api';
import { forgetPrivateData } from './device-storage';
import { useMediaBase } from './site';

export type Profile = Output<'signIn'>;

const PROFILE_KEY = ['getProfile'];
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
const profileOptions = queryOptions<Profile | null, ApiError>({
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

export function prefetchProfile(): void {
  void queryClient.prefetchQuery(profileOptions);
}

export function useProfileQuery(): UseQueryResult<Profile | null, ApiError> {
  return useQuery(profileOptions);
}

/** Null for a guest. */
export function useProfile(): Profile | null {
  const profile = useProfileQuery().data ?? null;
  const mediaBase = useMediaBase();
  return (
    profile && { ...profile, avatarUrl: profile.avatarUrl && fullImageAddress(profile.avatarUrl, mediaBase) }
  );
}

/** Null for a guest, and for a suspended user, whose calls would be refused. */
export function useMember(): Profile | null {
  const profile = useProfile();
  return profile?.status === 'active' ? profile : null;
}

export function updateProfile(changes: Partial<Profile>): void {
  queryClient.setQueryData<Profile | null>(PROFILE_KEY, (profile) => profile && { ...profile, ...changes });
}

/** Whatever was loaded for the last person goes. */
export function switchUser(profile: Profile | null): void {
  forgetPrivateData(profile?.id);
  queryClient.removeQueries({
    predicate: ({ queryKey: [name] }) => name !== 'getProfile' && name !== 'getSite',
  });
  queryClient.setQueryData(PROFILE_KEY, profile);
}

/** The sign-in page, set to come back here. */
export function useSignInPath(): string {
  const { pathname, search } = useLocation();
  return `/Account/Login?next=${encodeURIComponent(pathname + search)}`;
}

/** Wraps an action so that a guest is asked to sign in first. */
export function useAsUser(): (action: () => void) => () => void {
  const profile = useProfile();
  const signInPath = useSignInPath();
  const navigate = useNavigate();
  return (action) => () => (profile ? action() : void navigate(signInPath));
}
