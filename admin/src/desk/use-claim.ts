import { useQuery } from '@tanstack/react-query';
import { useStaff } from '../providers/session';
import { deskCallsFor } from './desk-calls';
import type { Queue } from './desk-kind';

/** A claim lasts three minutes, so one failed renewal does not lose it. */
const RENEWAL_MS = 60_000;

/**
 * Holds an item while it is open in a visible tab.
 * Returns the name of the colleague who holds it instead, null once it is mine, and undefined until that is known.
 */
export function useClaim(queue: Queue, id: number, isUndecided: boolean): string | null | undefined {
  const staff = useStaff();
  const { data: holder } = useQuery({
    queryKey: ['claim', queue, id],
    queryFn: deskCallsFor(queue, id).hold,
    enabled: isUndecided,
    refetchInterval: RENEWAL_MS,
    gcTime: 0,
  });
  if (!isUndecided || !holder) return undefined;
  return holder.staffId === staff?.id ? null : holder.staffName;
}
