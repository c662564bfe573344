import type { Localized } from '@plaza/shared-api';
import { findUser, updateUser } from '../../accounts/users/queries';
import { moveApps } from '../../catalogue/apps/write-queries';
import { blankDetails } from '../../catalogue/publishers/details';
import { checkNameIsFree } from '../../catalogue/publishers/manage';
import { handOver, recordAsApproved, takeBack } from '../../catalogue/publishers/ownership';
import {
  deletePublisherApplication,
  findPublisherApplicationOfUser,
} from '../../catalogue/publishers/publisher-application-queries';
import {
  deletePublisherRow,
  findPublisher,
  findPublisherByOwner,
  insertPublisher,
} from '../../catalogue/publishers/queries';
import type { Reader, Writer } from '../../platform/database/database';
import type { HandOver } from '../../platform/database/tables/makers';
import { both } from '../../platform/in-both-languages';
import { found } from '../../platform/refusal';
import { hasBeenRun } from '../publisher-review/queries';
import { withdrawRejections } from '../sanctions/lifting';
import {
  type Claim,
  deleteClaim,
  haveAppsBeenRun,
  listAppsAtStake,
  listClaimsReceivedBy,
  listKeptAppIds,
} from './queries';
import { closeClaimsOn } from './rivals';
import { alreadyOwned, readStanding } from './target';

/** Why a claim cannot be approved just now. */
export async function findObstacle(db: Reader, claim: Claim): Promise<Localized | undefined> {
  const { hasOwner, publisher } = await readStanding(db, claim);
  const own = await findPublisherByOwner(db, claim.userId);
  if (hasOwner) return alreadyOwned;
  if (publisher?.status === 'suspended')
    return both('被认领的发布者已被停用。', 'The publisher that has it is suspended.');
  if (own?.status === 'suspended')
    return both('认领人的发布者已被停用。', 'The claimant’s publisher is suspended.');
  if (own?.status === 'approved') return undefined;
  if ((await findPublisherApplicationOfUser(db, claim.userId))?.state === 'pending')
    return both(
      '认领人另有一份入驻申请在等待审核，请先处理那份申请。',
      'The claimant also has an application in the review queue. Decide that first.',
    );
  if (claim.appId && !claim.name)
    return both(
      '认领人已删除其发布者，需要重新提交认领。',
      'The claimant has deleted their publisher since, and must submit the claim again.',
    );
  return undefined;
}

/** For a claimant who has none: the claimed publisher itself, or else a new one. */
async function makePublisher(
  tx: Writer,
  { userId, publisherId, name, summary, type }: Claim,
): Promise<number> {
  const rejected = await findPublisherApplicationOfUser(tx, userId);
  if (rejected) await withdrawRejections(tx, rejected.id, userId);
  const reservation = await findPublisherByOwner(tx, userId);
  if (reservation) await deletePublisherRow(tx, reservation.id);
  const owner = found(await findUser(tx, userId));
  if (publisherId) {
    await handOver(tx, found(await findPublisher(tx, publisherId)), owner, {
      withdrawRejections,
      closeClaimsOn,
    });
    return publisherId;
  }
  await checkNameIsFree(tx, found(name));
  const details = { ...blankDetails, name: found(name), summary, type };
  return (
    await insertPublisher(tx, {
      ...details,
      status: 'approved',
      ownerId: userId,
      isOwnerSuspended: owner.isSuspended,
    })
  ).id;
}

/** A user has one publisher, so one who has it already gets a claimed publisher's apps, and not that publisher. */
export async function grant(tx: Writer, claim: Claim): Promise<{ receiverId: number; effects: HandOver }> {
  const own = await findPublisherByOwner(tx, claim.userId);
  const formerPublisherId = (await readStanding(tx, claim)).publisher?.id ?? null;
  const isPublisher = own?.status === 'approved';
  const receiverId = isPublisher ? own.id : await makePublisher(tx, claim);
  const effects: HandOver = { formerPublisherId, movedAppIds: [] };
  if (receiverId !== claim.publisherId) {
    await closeClaimsOn(tx, claim, claim.userId);
    effects.movedAppIds = (await listAppsAtStake(tx, claim)).map(({ applicationId }) => applicationId);
    await moveApps(tx, effects.movedAppIds, receiverId);
  }
  if (!isPublisher) {
    const kind = claim.publisherId ? 'claim' : 'new';
    effects.publisher = { kind, version: await recordAsApproved(tx, receiverId, claim.userId, kind) };
  }
  return { receiverId, effects };
}

/** To their former publisher, unless that has gone or has an owner by now. */
async function returnApps(
  tx: Writer,
  receiverId: number,
  { movedAppIds, formerPublisherId }: HandOver,
): Promise<void> {
  const former = formerPublisherId && (await findPublisher(tx, formerPublisherId));
  await moveApps(
    tx,
    await listKeptAppIds(tx, receiverId, movedAppIds),
    former && !former.hasOwner ? former.id : null,
  );
}

/** For when a publisher loses its owner. */
export async function returnClaimedApps(tx: Writer, publisherId: number): Promise<void> {
  for (const { id, effects } of await listClaimsReceivedBy(tx, publisherId)) {
    if (effects) await returnApps(tx, publisherId, effects);
    await deleteClaim(tx, id);
  }
}

/** Whether the claimant has done nothing yet with what they got. */
export async function isUntouched(db: Reader, { receiverId, effects, decidedAt }: Claim): Promise<boolean> {
  if (!receiverId || !effects || !decidedAt) return false;
  if (await haveAppsBeenRun(db, receiverId, effects.movedAppIds, decidedAt)) return false;
  if (!effects.publisher) return true;
  return (
    (await findPublisher(db, receiverId))?.version === effects.publisher.version &&
    !(await hasBeenRun(db, { publisherId: receiverId, kind: effects.publisher.kind }, decidedAt))
  );
}

/** Undoes `grant`. */
export async function revoke(tx: Writer, { userId, receiverId, effects }: Claim): Promise<void> {
  const receiver = found(await findPublisher(tx, found(receiverId)));
  await returnApps(tx, receiver.id, found(effects));
  if (!effects?.publisher) return;
  await updateUser(tx, userId, { isDevMode: false });
  await deletePublisherApplication(tx, userId);
  await (receiver.catalogueDetails
    ? takeBack(tx, receiver, receiver.catalogueDetails)
    : deletePublisherRow(tx, receiver.id));
}
