import type { ParsedInput } from '@plaza/shared-api';
import type { Notice } from '../../accounts/system-messages/notify';
import { mailNotice, notify } from '../../accounts/system-messages/notify';
import { updateUser } from '../../accounts/users/queries';
import { blankDetails } from '../../catalogue/publishers/details';
import { clearWayFor, nameTaken } from '../../catalogue/publishers/names';
import { takeBack } from '../../catalogue/publishers/ownership';
import type { PublisherApplication } from '../../catalogue/publishers/publisher-application-queries';
import {
  findLatestPublisherApplication,
  findPendingByName,
} from '../../catalogue/publishers/publisher-application-queries';
import type { Publisher } from '../../catalogue/publishers/queries';
import { findPublisher, updatePublisher } from '../../catalogue/publishers/queries';
import type { StaffCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { conflict, found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../../services/audit/audit';
import { keepImages } from '../../services/files/attach';
import { outdateOpenCases } from '../cases/queries';
import { reopenClaimsOn } from '../claims/rivals';
import { notices } from '../notices';
import { withdrawRejections } from '../sanctions/lifting';
import type { Sanction } from '../sanctions/queries';
import { earliestToTakeBack, tooLateToTakeBack } from '../take-back-window';
import { isEndorsed, takeBackEndorsement } from './endorsing';
import type { Decision } from './queries';
import { hasBeenRun, listDecisions, markTakenBack, settlePublisherApplication } from './queries';

interface Decided {
  publisherApplication: PublisherApplication;
  publisher: Publisher;
  decision: Decision;
}

/** The latest decision on a publisher, if it is recent and nothing has happened to the publisher since. */
async function findRevocable(db: Reader, id: number): Promise<Decided | undefined> {
  const publisher = found(await findPublisher(db, id));
  const publisherApplication = await findLatestPublisherApplication(db, id);
  const [decision] = await listDecisions(db, id);
  if (
    !publisherApplication ||
    !decision ||
    decision.isTakenBack ||
    decision.createdAt <= earliestToTakeBack(db)
  )
    return undefined;
  const { userId, state, version } = publisherApplication;
  const stands =
    userId === decision.userId &&
    state === (decision.isApproved ? 'approved' : 'rejected') &&
    version === publisher.version;
  return stands ? { publisherApplication, publisher, decision } : undefined;
}

export async function canTakeBack(db: Reader, id: number): Promise<boolean> {
  const decided = await findRevocable(db, id);
  return (
    decided !== undefined &&
    !(
      decided.decision.isApproved &&
      (await hasBeenRun(db, decided.publisherApplication, decided.decision.createdAt))
    )
  );
}

async function unpublish(tx: Writer, { publisherApplication, publisher, decision }: Decided): Promise<void> {
  const { kind, userId } = publisherApplication;
  const { id } = publisher;
  const { replaced } = decision;
  if (await hasBeenRun(tx, publisherApplication, decision.createdAt))
    throw conflict(
      both(
        '该发布者通过后已经开始使用，不能撤回。如有问题，请停用它。',
        'This publisher has been in use since, so its approval cannot be taken back. Suspend it instead.',
      ),
    );
  if (kind !== 'edit') await updateUser(tx, userId, { isDevMode: false });
  if (replaced && (await clearWayFor(tx, replaced.name, id))) throw nameTaken();
  if (replaced && kind === 'claim') {
    await takeBack(tx, publisher, replaced);
    await reopenClaimsOn(tx, { appId: null, publisherId: id }, decision.createdAt);
  }
  await updatePublisher(tx, id, replaced ?? blankDetails);
  await keepImages(tx, { publisherId: id }, replaced?.avatarUrl ? [replaced.avatarUrl] : []);
  await outdateOpenCases(tx, { targetType: 'publisher', targetId: id });
}

/** Puts the application in the state that it had before the decision. Returns its new version. */
async function undo(
  tx: Writer,
  decided: Decided,
  state: 'pending' | 'rejected',
  reviewNote: string | null,
): Promise<number> {
  const {
    publisherApplication: { id, userId, kind, name },
    publisher,
    decision,
  } = decided;
  if (decision.isApproved) await unpublish(tx, decided);
  else await withdrawRejections(tx, id, userId);
  // A rejected applicant may have lost its name to someone else.
  if (
    state === 'pending' &&
    ((await findPendingByName(tx, name)) || (kind === 'new' && (await clearWayFor(tx, name, id))))
  )
    throw nameTaken();
  const version = publisher.version + 1;
  await updatePublisher(tx, id, { version, ...(kind === 'new' && { status: state, name }) });
  await settlePublisherApplication(tx, userId, { state, version, reviewNote });
  await markTakenBack(tx, decision.id);
  return version;
}

/** Undoes an approval that was given on appeal. Returns the version that the rejection is now about. */
export async function rejectAgain(tx: Writer, { targetId, userId, reason }: Sanction): Promise<number> {
  const decided = await findRevocable(tx, targetId);
  if (!decided?.decision.isApproved || decided.decision.userId !== userId) throw tooLateToTakeBack();
  return undo(tx, decided, 'rejected', reason);
}

export async function takeBackReview(
  site: Site,
  staff: StaffCaller,
  { id, version }: ParsedInput<'takeBackReview'>,
): Promise<PublisherApplication> {
  const noticeOf = ({ name }: PublisherApplication): Notice => notices.takenBack(name, '/Account/Develop');
  let wasHeard = true;
  const waiting = await site.database.write(async (tx) => {
    const latest = await findLatestPublisherApplication(tx, id);
    wasHeard = !(latest?.version === version && isEndorsed(latest));
    if (latest && !wasHeard) return takeBackEndorsement(tx, staff, latest);
    const decided = await findRevocable(tx, id);
    if (decided?.publisher.version !== version) throw tooLateToTakeBack();
    const { userId, state, kind } = decided.publisherApplication;
    const newVersion = await undo(tx, decided, 'pending', null);
    await audit(tx, staff, {
      action: 'publisher.takeBack',
      targetId: id,
      before: { status: state, version, kind },
      after: { status: 'pending', version: newVersion },
    });
    await notify(tx, [userId], noticeOf(decided.publisherApplication));
    return found(await findLatestPublisherApplication(tx, id));
  });
  if (wasHeard) mailNotice(site, waiting.userId, noticeOf(waiting));
  return waiting;
}
