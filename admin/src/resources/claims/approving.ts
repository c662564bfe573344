import type { Verdict } from '../../desk/desk-kind';
import { knownStaff } from '../../providers/query-client';
import type { Stake } from './Stake';

/** What approving is for this moderator: a decision, the first of two approvals, or nothing after their own first. */
export function approvalOf(approve: Verdict, stake: Stake | null): Verdict[] {
  if (!stake?.needsTwoModerators) return [approve];
  if (!stake.endorser) return [{ ...approve, doneText: 'claim.endorsed' }];
  return stake.endorser.staffId === knownStaff()?.id ? [] : [approve];
}
