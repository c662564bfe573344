import type { ParsedInput, Result } from '@plaza/shared-api';
import type { Notice } from '../../accounts/system-messages/notify';
import { mailNotice, notify } from '../../accounts/system-messages/notify';
import { findUser } from '../../accounts/users/queries';
import { keepNameAsAlias } from '../../catalogue/publishers/alias-queries';
import { detailsOf } from '../../catalogue/publishers/details';
import { clearWayFor, nameTaken } from '../../catalogue/publishers/names';
import { handOver } from '../../catalogue/publishers/ownership';
import {
  findLatestPublisherApplication,
  type PublisherApplication,
} from '../../catalogue/publishers/publisher-application-queries';
import { findPublisher, type PublisherRow, updatePublisher } from '../../catalogue/publishers/queries';
import type { StaffCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import { conflict, found, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { SECOND } from '../../platform/time';
import { audit } from '../../services/audit/audit';
import { attachImages, keepImages } from '../../services/files/attach';
import { countForSite } from '../../services/tallies/queries';
import { outdateOpenCases } from '../cases/queries';
import { closeClaimsOn } from '../claims/rivals';
import { notices } from '../notices';
import { withdrawRejections } from '../sanctions/lifting';
import { insertSanction, type Sanction } from '../sanctions/queries';
import { endorseIfNeeded, isEndorsed, readStakeOf } from './endorsing';
import {
  findRejectedPublisherApplication,
  insertDecision,
  listDecisions,
  settlePublisherApplication,
} from './queries';
import { canTakeBack } from './taking-back';
import { findWarningSigns } from './warning-signs';

async function explainConflict(
  tx: Writer,
  publisherApplication: PublisherApplication | undefined,
  id: number,
  judgedVersion: number,
): Promise<Refusal> {
  const decisions = (await listDecisions(tx, id)).filter(({ isTakenBack }) => !isTakenBack);
  const decision =
    publisherApplication?.state === 'pending'
      ? decisions.find(({ version }) => version === judgedVersion)
      : decisions[0];
  if (decision) {
    const { staffName, isApproved } = decision;
    return new Refusal('ALREADY_DECIDED', {
      'zh-CN': `${staffName} 已${isApproved ? '通过' : '驳回'}这份申请。`,
      en: `${staffName} has already ${isApproved ? 'approved' : 'rejected'} this application.`,
    });
  }
  if (publisherApplication && isEndorsed(publisherApplication))
    return new Refusal('STALE_VERSION', {
      'zh-CN': `你打开之后，${publisherApplication.endorserName} 已初审通过。请查看最新版本后再决定。`,
      en: `${publisherApplication.endorserName} gave the first approval after you opened this. Read the new version, then decide.`,
    });
  return new Refusal('STALE_VERSION', {
    'zh-CN': '你打开之后，申请人修改了申请。请查看最新版本后再决定。',
    en: 'The applicant changed this application after you opened it. Read the new version, then decide.',
  });
}

async function publish(
  tx: Writer,
  caller: StaffCaller,
  publisherApplication: PublisherApplication,
  publisher: PublisherRow,
): Promise<void> {
  const { userId, kind, name, avatarUrl } = publisherApplication;
  // An import may have taken the name, or the claimed publisher may have got an owner, while this waited.
  const hasOtherOwner = publisher.ownerId !== null && publisher.ownerId !== userId;
  if (hasOtherOwner || (await clearWayFor(tx, name, publisher.id))) throw nameTaken();

  const owner = found(await findUser(tx, userId));
  if (publisher.ownerId === null) await handOver(tx, publisher, owner, { withdrawRejections, closeClaimsOn });
  if (kind === 'edit' && name !== publisher.name) await keepNameAsAlias(tx, publisher);
  await updatePublisher(tx, publisher.id, {
    ...detailsOf(publisherApplication),
    status: publisher.status === 'suspended' ? 'suspended' : 'approved',
    isOwnerSuspended: owner.isSuspended,
  });
  await attachImages(tx, { publisherId: publisher.id }, { avatarUrl }, { caller, held: [avatarUrl] });
  await outdateOpenCases(tx, { targetType: 'publisher', targetId: publisher.id });
}

/** Settles an application, from the queue or on appeal. A `reviewNote` is required to reject. */
async function decide(
  tx: Writer,
  caller: StaffCaller,
  publisherApplication: PublisherApplication,
  isApproved: boolean,
  reviewNote: string | null,
): Promise<void> {
  const { id, userId, kind, submittedAt } = publisherApplication;
  const publisher = found(await findPublisher(tx, id));
  const state = isApproved ? 'approved' : 'rejected';
  const version = publisher.version + 1;
  if (isApproved) await publish(tx, caller, publisherApplication, publisher);
  // A rejected edit or claim leaves the public version as it is.
  await updatePublisher(tx, id, { version, status: kind === 'new' ? state : undefined });
  await settlePublisherApplication(tx, userId, { state, version, reviewNote });
  const replaced = isApproved && kind !== 'new' ? detailsOf(publisher) : null;
  const decision = await insertDecision(tx, {
    replaced: replaced && JSON.stringify(replaced),
    publisherId: id,
    userId,
    version: publisherApplication.version,
    isApproved,
    reviewNote,
    staffName: caller.username,
    submittedAt,
  });
  if (replaced?.avatarUrl) await keepImages(tx, { decisionId: decision.id }, [replaced.avatarUrl]);
  await audit(tx, caller, {
    action: isApproved ? 'publisher.approve' : 'publisher.reject',
    targetId: id,
    before: { status: publisherApplication.state, version: publisherApplication.version, kind },
    after: { status: state, version, reviewNote },
  });
  if (isApproved) return;
  await insertSanction(
    tx,
    {
      userId,
      kind: 'rejection',
      targetType: 'publisher',
      targetId: id,
      title: publisherApplication.name,
      reason: reviewNote ?? '',
    },
    { version },
  );
}

export async function approveOnAppeal(tx: Writer, caller: StaffCaller, rejection: Sanction): Promise<void> {
  const publisherApplication = await findRejectedPublisherApplication(tx, rejection);
  if (!publisherApplication) {
    throw conflict({
      'zh-CN': '被驳回的申请已不存在，请驳回这项申诉。',
      en: 'The rejected application no longer exists. Deny this appeal.',
    });
  }
  if ((await findLatestPublisherApplication(tx, publisherApplication.id))?.state === 'pending') {
    throw conflict({
      'zh-CN': '另有用户正在认领该发布者，请先处理那份申请。',
      en: 'Someone else is claiming this publisher. Decide on their claim first.',
    });
  }
  if (!(await endorseIfNeeded(tx, caller, publisherApplication)))
    await decide(tx, caller, publisherApplication, true, null);
}

function noticeOf({ state, kind, name, reviewNote }: PublisherApplication): Notice {
  return state === 'approved'
    ? notices.publisherApplicationApproved(name, kind === 'edit')
    : notices.publisherApplicationRejected(name, kind === 'edit', reviewNote ?? '');
}

export async function review(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'reviewApplication'>,
): Promise<PublisherApplication> {
  const { id, approved, reviewNote = null } = input;
  const decided = await site.database.write(async (tx) => {
    found(await findPublisher(tx, id));
    const publisherApplication = await findLatestPublisherApplication(tx, id);
    if (publisherApplication?.state !== 'pending' || publisherApplication.version !== input.version)
      throw await explainConflict(tx, publisherApplication, id, input.version);

    const endorsed = approved && (await endorseIfNeeded(tx, caller, publisherApplication));
    if (endorsed) return endorsed;
    await decide(tx, caller, publisherApplication, approved, reviewNote);
    const waited = Math.max(
      0,
      Math.round((tx.now.getTime() - publisherApplication.submittedAt.getTime()) / SECOND),
    );
    countForSite(tx, { 'site.review': 1, 'site.reviewSeconds': waited });
    const settled = found(await findLatestPublisherApplication(tx, id));
    await notify(tx, [settled.userId], noticeOf(settled));
    return settled;
  });
  if (decided.state !== 'pending') mailNotice(site, decided.userId, noticeOf(decided));
  return decided;
}

export async function readDossier(db: Reader, id: number): Promise<Result<'getApplicationDossier'>> {
  const publisherApplication = found(await findLatestPublisherApplication(db, id));
  const applicant = found(await findUser(db, publisherApplication.userId));
  return {
    ...publisherApplication,
    applicant,
    published: publisherApplication.kind === 'new' ? null : found(await findPublisher(db, id)),
    stake:
      publisherApplication.kind === 'claim' && publisherApplication.state === 'pending'
        ? await readStakeOf(db, publisherApplication)
        : null,
    decisions: await listDecisions(db, id),
    canTakeBack: isEndorsed(publisherApplication) || (await canTakeBack(db, id)),
    warnings: await findWarningSigns(db, publisherApplication, applicant),
  };
}
