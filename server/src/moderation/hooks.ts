import type { ModerationHooks } from '../platform/moderation-hooks';
import { screenItem } from './cases/holding';
import { outdateOpenCases } from './cases/queries';
import { closeClaimsOn } from './claims/rivals';
import { requiresTwoModerators } from './claims/two-moderators';
import { resumeKeptSuspensions } from './sanctions/kept-suspensions';
import { withdrawRejections } from './sanctions/lifting';

export const moderationHooks: ModerationHooks = {
  screenItem,
  outdateOpenCases,
  withdrawRejections,
  closeClaimsOn,
  requiresTwoModerators,
  resumeKeptSuspensions,
};
