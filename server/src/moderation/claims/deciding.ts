import type { Language, ParsedInput, Result } from '@plaza/shared-api';
import { mailNotice, notify } from '../../accounts/system-messages/notify';
import { findUser } from '../../accounts/users/queries';
import { blankDetails } from '../../catalogue/publishers/details';
import { findPublisherByOwner } from '../../catalogue/publishers/queries';
import type { StaffCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { checkVersion, conflict, found, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../../services/audit/audit';
import { findAccountSigns, findDetailSigns } from '../publisher-review/warning-signs';
import { earliestToTakeBack, tooLateToTakeBack } from '../take-back-window';
import { findObstacle, grant, isUntouched, revoke } from './handing-over';
import { noticeOf } from './notices';
import { type Claim, findClaim, updateClaim } from './queries';
import { reopenClaimsOn, reopenNamesakeOf } from './rivals';
import { readStake } from './stake';
import { endorsementBy, NOT_ENDORSED } from './two-moderators';

async function canTakeBack(db: Reader, claim: Claim): Promise<boolean> {
  if (claim.state === 'pending') return claim.endorserId !== null;
  if (claim.state === 'closed' || !claim.decidedAt || claim.decidedAt <= earliestToTakeBack(db)) return false;
  return claim.state === 'rejected' || isUntouched(db, claim);
}

export async function readClaimFile(db: Reader, id: number, language: Language): Promise<Result<'getClaim'>> {
  const claim = found(await findClaim(db, id));
  const claimant = found(await findUser(db, claim.userId));
  const own = await findPublisherByOwner(db, claim.userId);
  const { name, summary, state } = claim;
  const receiver = own?.status === 'approved' ? own : null;
  return {
    ...claim,
    claimant,
    receiver,
    stake: await readStake(db, claim, claim),
    warnings: [
      ...(name && !receiver
        ? await findDetailSigns(db, { ...blankDetails, id: own?.id ?? 0, name, summary })
        : []),
      ...findAccountSigns(db, claimant),
    ],
    obstacle: (state === 'pending' && (await findObstacle(db, claim))?.[language]) || null,
    canTakeBack: await canTakeBack(db, claim),
  };
}

async function approve(tx: Writer, caller: StaffCaller, claim: Claim): Promise<Claim> {
  const obstacle = await findObstacle(tx, claim);
  if (obstacle) throw conflict(obstacle);
  const endorsement = endorsementBy(caller, await readStake(tx, claim, claim));
  if (endorsement) return updateClaim(tx, claim.id, endorsement);
  // First, so that it is not among the claims that its own approval closes.
  await updateClaim(tx, claim.id, { state: 'approved', staffName: caller.username, decidedAt: tx.now });
  const { receiverId, effects } = await grant(tx, claim);
  return updateClaim(tx, claim.id, { receiverId, effects: JSON.stringify(effects) });
}

export async function decideClaim(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'decideClaim'>,
): Promise<Claim> {
  const { id, approved, reason = null } = input;
  const decided = await site.database.write(async (tx) => {
    const claim = found(await findClaim(tx, id));
    if (claim.state !== 'pending')
      throw new Refusal(
        'ALREADY_DECIDED',
        claim.state === 'closed'
          ? both('它已交给另一位认领人。', 'This has gone to another claimant.')
          : both(`${claim.staffName} 已处理这项认领。`, `${claim.staffName} has already decided this claim.`),
      );
    checkVersion(
      input.version,
      claim.version,
      both(
        '你打开之后，这项认领或它的证明有变动。请查看最新版本后再决定。',
        'This claim or its proof changed after you opened it. Read the new version, then decide.',
      ),
    );
    const after = approved
      ? await approve(tx, caller, claim)
      : await updateClaim(tx, id, {
          state: 'rejected',
          reason,
          staffName: caller.username,
          decidedAt: tx.now,
        });
    const isDecided = after.state !== 'pending';
    await audit(tx, caller, {
      action: !isDecided ? 'claim.endorse' : approved ? 'claim.approve' : 'claim.reject',
      targetId: id,
      before: { status: claim.state },
      after: {
        status: after.state,
        userId: claim.userId,
        applicationId: claim.appId,
        publisherId: claim.publisherId,
        reason,
      },
    });
    if (isDecided) await notify(tx, [claim.userId], noticeOf(after));
    return after;
  });
  if (decided.state !== 'pending') mailNotice(site, decided.userId, noticeOf(decided));
  return decided;
}

export function takeBackClaim(
  site: Site,
  caller: StaffCaller,
  { id, version }: ParsedInput<'takeBackClaim'>,
): Promise<Claim> {
  return site.database.write(async (tx) => {
    const claim = found(await findClaim(tx, id));
    if (claim.version !== version || !(await canTakeBack(tx, claim))) throw tooLateToTakeBack();
    if (claim.state === 'approved') {
      await revoke(tx, claim);
      await reopenClaimsOn(tx, claim, found(claim.decidedAt));
      await reopenNamesakeOf(tx, claim);
    }
    const waiting = await updateClaim(tx, id, {
      state: 'pending',
      decidedAt: null,
      receiverId: null,
      effects: null,
      ...(claim.state === 'pending' ? NOT_ENDORSED : { reason: null, staffName: null }),
    });
    await audit(tx, caller, {
      action: 'claim.takeBack',
      targetId: id,
      before: { status: claim.state },
      after: { status: 'pending' },
    });
    if (claim.state !== 'pending') await notify(tx, [claim.userId], noticeOf(waiting));
    return waiting;
  });
}
