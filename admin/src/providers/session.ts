import { admitsRole, type CallName, calls, type Output } from '@plaza/shared-api';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { quietApi } from './api';
import { hasCode } from './failures';
import { SESSION_KEY } from './query-client';

export type Staff = Output<'getCurrentStaff'>;

const RECHECK_MS = 60_000;

/** Null while nobody is signed in, which is no failure to report. */
export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: (): Promise<Staff | null> =>
    quietApi.getCurrentStaff().catch((error: unknown) => {
      if (hasCode(error, 'NOT_SIGNED_IN')) return null;
      throw error;
    }),
  staleTime: RECHECK_MS,
});

/** The visibility flag. It only decides what is shown; the server enforces roles regardless. */
export function canSeeAdmin(staff: Pick<Staff, 'username'> | null | undefined): boolean {
  return Boolean(staff) && staff?.username !== 'dontHaveAccess';
}

export function mayCall(staff: Staff | null | undefined, name: CallName): boolean {
  if (!staff || !canSeeAdmin(staff)) return false;
  return admitsRole(calls[name], staff.role);
}

export function useStaff(): Staff | null | undefined {
  return useQuery(sessionQuery).data;
}

/** Whether the signed-in role may make a call, and so should see its menu entry or button. */
export function useMay(): (name: CallName) => boolean {
  const staff = useStaff();
  return (name) => mayCall(staff, name);
}
