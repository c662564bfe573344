import { presetReasons, type Result } from '@plaza/shared-api';
import { notify } from '../../accounts/system-messages/notify';
import { findUser } from '../../accounts/users/queries';
import {
  findLatestPublisherApplication,
  findPendingByName,
  type PublisherApplication,
} from '../../catalogue/publishers/publisher-application-queries';
import { updatePublisher } from '../../catalogue/publishers/queries';
import type { Reader, Writer } from '../../platform/database/database';
import type { ClaimTarget } from '../../platform/moderation-hooks';
import { found } from '../../platform/refusal';
import { notices } from '../notices';
import { settlePublisherApplication } from '../publisher-review/queries';
import { noticeOf, wentToAnother } from './notices';
import { listOverlappingClaims, updateClaim } from './queries';
import { readStanding } from './target';
import { NOT_ENDORSED } from './two-moderators';

// A rival is another claim on the same apps, or an application under the name of their publisher.

const WENT_TO_ANOTHER = presetReasons.outclaimed[0][1];
const APPLICATION_PAGE = '/Account/Develop';

async function findNamesake(db: Reader, target: ClaimTarget): Promise<PublisherApplication | undefined> {
  const { publisher } = await readStanding(db, target);
  const application = publisher && (await findLatestPublisherApplication(db, publisher.id));
  return application?.kind === 'claim' ? application : undefined;
}

async function moveApplication(
  tx: Writer,
  { id, userId }: PublisherApplication,
  state: 'pending' | 'rejected',
): Promise<void> {
  const version = found((await readStanding(tx, { appId: null, publisherId: id })).publisher).version + 1;
  await updatePublisher(tx, id, { version });
  await settlePublisherApplication(tx, userId, {
    state,
    version,
    reviewNote: state === 'rejected' ? WENT_TO_ANOTHER : null,
  });
}

export async function listRivals(
  db: Reader,
  target: ClaimTarget,
  userId: number,
): Promise<Result<'getClaim'>['stake']['rivals']> {
  const rivals: Result<'getClaim'>['stake']['rivals'] = (await listOverlappingClaims(db, target))
    .filter((claim) => claim.userId !== userId)
    .map(({ id, nickname }) => ({ claimId: id, publisherId: null, nickname }));
  const application = await findNamesake(db, target);
  if (application?.state === 'pending' && application.userId !== userId)
    rivals.push({
      claimId: null,
      publisherId: application.id,
      nickname: found(await findUser(db, application.userId)).nickname,
    });
  return rivals;
}

/** Call this while an app still has its former publisher. */
export async function closeClaimsOn(tx: Writer, target: ClaimTarget, ownerId: number): Promise<void> {
  for (const claim of await listOverlappingClaims(tx, target)) {
    // Whoever got one app may still get the rest of its publisher's.
    if (claim.userId === ownerId && target.appId) continue;
    const closed = await updateClaim(tx, claim.id, { state: 'closed', decidedAt: tx.now, ...NOT_ENDORSED });
    if (claim.userId !== ownerId) await notify(tx, [claim.userId], noticeOf(closed));
  }
  const application = await findNamesake(tx, target);
  if (application?.state !== 'pending' || application.userId === ownerId) return;
  await moveApplication(tx, application, 'rejected');
  await notify(tx, [application.userId], wentToAnother(application.name, APPLICATION_PAGE));
}

/** Undoes the `closeClaimsOn` of that moment. Call it once the apps are back. */
export async function reopenClaimsOn(tx: Writer, target: ClaimTarget, closedAt: Date): Promise<void> {
  for (const { id, userId } of await listOverlappingClaims(tx, target, closedAt))
    await notify(tx, [userId], noticeOf(await updateClaim(tx, id, { state: 'pending', decidedAt: null })));
}

/** The same for an application, which only an approved claim can have closed. */
export async function reopenNamesakeOf(tx: Writer, target: ClaimTarget): Promise<void> {
  const application = await findNamesake(tx, target);
  if (application?.reviewNote !== WENT_TO_ANOTHER || (await findPendingByName(tx, application.name))) return;
  await moveApplication(tx, application, 'pending');
  await notify(tx, [application.userId], notices.takenBack(application.name, APPLICATION_PAGE));
}
