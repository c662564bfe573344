import type { ParsedInput } from '@plaza/shared-api';
import type { UserCaller } from '../../platform/caller';
import type { Writer } from '../../platform/database/database';
import type { PublisherDetails } from '../../platform/database/tables';
import { found, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { attachImages } from '../../services/files/attach';
import { screenText } from '../../services/watched-words/screening';
import { refuseImitations } from '../badges/imitations';
import { blankDetails, detailsOf, textsOf } from './details';
import { clearWayFor, nameTaken } from './names';
import {
  findPendingByName,
  findPublisherApplicationOfUser,
  markRejectionDismissed,
  type PublisherApplication,
  putPublisherApplication,
} from './publisher-application-queries';
import {
  deletePublisherRow,
  findPublisherByOwner,
  insertPublisher,
  type PublisherRow,
  updatePublisher,
} from './queries';

interface Target {
  publisher: PublisherRow;
  kind: PublisherApplication['kind'];
}

/** The publisher that a submission is about: the applicant's own, a new one, or an ownerless one of that name. */
async function resolveTarget(
  tx: Writer,
  userId: number,
  own: PublisherRow | undefined,
  details: PublisherDetails,
): Promise<Target> {
  const rival = await findPendingByName(tx, details.name);
  if (rival && rival.userId !== userId) throw nameTaken();

  const namesake = await clearWayFor(tx, details.name, own?.id);
  if (namesake) {
    const mayClaim =
      namesake.ownerId === null && namesake.status === 'approved' && own?.status !== 'approved';
    if (!mayClaim) throw nameTaken();
    if (own) await deletePublisherRow(tx, own.id);
    return { publisher: namesake, kind: 'claim' };
  }

  if (own?.status === 'approved') return { publisher: own, kind: 'edit' };
  // Until approval, the publisher's row only holds the name.
  const reservation = { ...blankDetails, name: details.name, status: 'pending', ownerId: userId } as const;
  return {
    publisher: await (own ? updatePublisher(tx, own.id, reservation) : insertPublisher(tx, reservation)),
    kind: 'new',
  };
}

export function apply(
  site: Site,
  caller: UserCaller,
  input: ParsedInput<'applyAsPublisher'>,
): Promise<PublisherApplication> {
  const { userId } = caller;
  return site.database.write(async (tx) => {
    const own = await findPublisherByOwner(tx, userId);
    if (own?.status === 'suspended') {
      throw new Refusal('SUSPENDED', {
        'zh-CN': '你的发布者已被停用，暂时不能修改。',
        en: 'Your publisher is suspended, so it cannot be changed.',
      });
    }
    const previous = await findPublisherApplicationOfUser(tx, userId);
    const details = detailsOf({ ...blankDetails, ...(previous ?? own), ...input });
    refuseImitations({ name: details.name, summary: details.summary }, own?.status === 'approved' ? own : {});
    // A word that would only hold the text shows as a warning sign: a moderator reads this anyway.
    await screenText(tx, textsOf(details));
    const { publisher, kind } = await resolveTarget(tx, userId, own, details);

    // A new submission takes the place of an appeal against the last one's rejection.
    if (previous?.state === 'rejected')
      await site.moderation.withdrawRejections(tx, previous.publisherId, userId);
    // The counter lives on the publisher, so that two claimants never show a moderator the same version.
    const version = Math.max(publisher.version, previous?.version ?? 0) + 1;
    await updatePublisher(tx, publisher.id, { version });
    const submittedAt = previous?.state === 'pending' ? previous.submittedAt : tx.now;
    await putPublisherApplication(tx, {
      ...details,
      userId,
      publisherId: publisher.id,
      kind,
      state: 'pending',
      version,
      reviewNote: null,
      submittedAt,
    });
    await attachImages(
      tx,
      { applicantId: userId },
      { avatarUrl: details.avatarUrl },
      { caller, held: [previous?.avatarUrl, publisher.avatarUrl] },
    );
    return found(await findPublisherApplicationOfUser(tx, userId));
  });
}

/** What was submitted stays, and so does the right to appeal. */
export async function dismissRejection(site: Site, { userId }: UserCaller): Promise<null> {
  await site.database.write((tx) => markRejectionDismissed(tx, userId));
  return null;
}
