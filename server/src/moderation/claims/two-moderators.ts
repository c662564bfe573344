import type { Result } from '@plaza/shared-api';
import type { StaffCaller } from '../../platform/caller';
import type { Reader } from '../../platform/database/database';
import { putFact, readFact } from '../../platform/database/facts';
import type { Endorsed } from '../../platform/database/tables/columns';
import { both } from '../../platform/in-both-languages';
import { conflict } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../../services/audit/audit';

type Rules = Result<'getClaimRules'>;

const FACT = 'claimsNeedTwoModerators';

export const NOT_ENDORSED: Endorsed = { endorserId: null, endorserName: null };

export const requiresTwoModerators = async (db: Reader): Promise<boolean> =>
  (await readFact(db, FACT)) === 'true';

export const readRules = async (db: Reader): Promise<Rules> => ({
  requiresTwoModerators: await requiresTwoModerators(db),
});

export function updateRules({ database }: Site, caller: StaffCaller, rules: Rules): Promise<Rules> {
  return database.write(async (tx) => {
    await audit(tx, caller, {
      action: 'claimRules.update',
      targetId: null,
      before: await readRules(tx),
      after: rules,
    });
    await putFact(tx, FACT, String(rules.requiresTwoModerators));
    return rules;
  });
}

/** What to record where this approval is only the first of two. Undefined where it decides. */
export function endorsementBy(
  { staffId, username }: StaffCaller,
  { needsTwoModerators, endorser }: Result<'getClaim'>['stake'],
): Endorsed | undefined {
  if (!needsTwoModerators) return undefined;
  if (endorser?.staffId === staffId)
    throw conflict(
      both(
        '你已经通过了这项认领。它没有域名证明，还需要另一位审核员通过。',
        'You have approved this claim already. It has no proof, so another moderator must approve it too.',
      ),
    );
  return endorser ? undefined : { endorserId: staffId, endorserName: username };
}
