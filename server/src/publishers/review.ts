import type { ParsedInput, Result } from '@plaza/shared-api';
import { audit } from '../audit/audit';
import { attachImages } from '../files/attach';
import type { StaffCaller } from '../platform/caller';
import type { Reader, Writer } from '../platform/database/database';
import { found, Refusal } from '../platform/refusal';
import type { Site } from '../platform/site';
import {
  type Application,
  findLatestApplication,
  insertDecision,
  listDecisions,
  readApplicant,
  settleApplication,
} from './application-queries';
import { nameTaken } from './apply';
import { detailsOf } from './details';
import { findPublisher, findPublisherByName, type PublisherRow, updatePublisher } from './queries';

async function explainConflict(
  tx: Writer,
  application: Application | undefined,
  id: number,
  judgedVersion: number,
): Promise<Refusal> {
  const decisions = await listDecisions(tx, id);
  const decision =
    application?.state === 'pending'
      ? decisions.find(({ version }) => version === judgedVersion)
      : decisions[0];
  if (decision) {
    const { staffName, isApproved } = decision;
    return new Refusal('ALREADY_DECIDED', {
      'zh-CN': `${staffName} 已${isApproved ? '通过' : '驳回'}这份申请。`,
      en: `${staffName} has already ${isApproved ? 'approved' : 'rejected'} this application.`,
    });
  }
  return new Refusal('STALE_VERSION', {
    'zh-CN': '你打开之后，申请人修改了申请。请查看最新版本后再决定。',
    en: 'The applicant changed this application after you opened it. Read the new version, then decide.',
  });
}

async function publish(
  tx: Writer,
  caller: StaffCaller,
  application: Application,
  publisher: PublisherRow,
): Promise<void> {
  // An import may have taken the name, or the claimed publisher may have got an owner, while this waited.
  const namesake = await findPublisherByName(tx, application.name);
  const hasOtherOwner = publisher.ownerId !== null && publisher.ownerId !== application.userId;
  if (hasOtherOwner || (namesake && namesake.id !== publisher.id)) throw nameTaken();

  const status = publisher.status === 'suspended' ? 'suspended' : 'approved';
  await updatePublisher(tx, publisher.id, { ...detailsOf(application), ownerId: application.userId, status });
  const { avatarUrl } = application;
  await attachImages(tx, { publisherId: publisher.id }, { avatarUrl }, { caller, held: [avatarUrl] });
}

export function review(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'reviewApplication'>,
): Promise<Application> {
  const { id, approved: isApproved, reviewNote = null } = input;
  return site.database.write(async (tx) => {
    const publisher = found(await findPublisher(tx, id));
    const application = await findLatestApplication(tx, id);
    if (application?.state !== 'pending' || application.version !== input.version) {
      throw await explainConflict(tx, application, id, input.version);
    }

    const { userId, kind, submittedAt } = application;
    const state = isApproved ? 'approved' : 'rejected';
    const version = publisher.version + 1;
    if (isApproved) await publish(tx, caller, application, publisher);
    // A rejected edit or claim leaves the public version as it is.
    await updatePublisher(tx, id, { version, status: kind === 'new' ? state : undefined });
    await settleApplication(tx, userId, { state, version, reviewNote });
    await insertDecision(tx, {
      publisherId: id,
      userId,
      version: input.version,
      isApproved,
      reviewNote,
      staffName: caller.username,
      submittedAt,
    });
    await audit(tx, caller, {
      action: isApproved ? 'publisher.approve' : 'publisher.reject',
      targetId: id,
      before: { status: 'pending', version: input.version, kind },
      after: { status: state, version, reviewNote },
    });
    return found(await findLatestApplication(tx, id));
  });
}

export async function readDossier(db: Reader, id: number): Promise<Result<'getApplicationDossier'>> {
  const application = found(await findLatestApplication(db, id));
  return {
    ...application,
    applicant: await readApplicant(db, application.userId),
    published: application.kind === 'new' ? null : found(await findPublisher(db, id)),
    decisions: await listDecisions(db, id),
  };
}
