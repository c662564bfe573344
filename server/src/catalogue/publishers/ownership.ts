import type { User } from '../../accounts/users/queries';
import type { Writer } from '../../platform/database/database';
import type { PublisherDetails } from '../../platform/database/tables';
import type { ModerationHooks } from '../../platform/moderation-hooks';
import { conflict, found } from '../../platform/refusal';
import { attachImages } from '../../services/files/attach';
import { deleteOwnersAliases } from './alias-queries';
import { detailsOf } from './details';
import { deleteOwnersPraise } from './merge-queries';
import { clearWayFor, numberedName } from './names';
import { putPublisherApplication } from './publisher-application-queries';
import { findPublisher, type PublisherRow, updatePublisher } from './queries';

/** Gives an ownerless publisher to a user. */
export async function handOver(
  tx: Writer,
  publisher: PublisherRow,
  owner: User,
  { withdrawRejections, closeClaimsOn }: Pick<ModerationHooks, 'withdrawRejections' | 'closeClaimsOn'>,
): Promise<void> {
  if (publisher.status === 'suspended') {
    throw conflict({
      'zh-CN': '该发布者已被停用，恢复后才能交给用户。',
      en: 'This publisher is suspended. It can be given an owner once it is restored.',
    });
  }
  await updatePublisher(tx, publisher.id, {
    ownerId: owner.id,
    isOwnerSuspended: owner.isSuspended,
    catalogueDetails: JSON.stringify(detailsOf(publisher)),
  });
  await deleteOwnersPraise(tx, publisher.id, owner.id);
  await withdrawRejections(tx, publisher.id);
  await closeClaimsOn(tx, { appId: null, publisherId: publisher.id }, owner.id);
}

/** For an owner who did not come through the review queue: the approved application that their screens start from. */
export async function recordAsApproved(
  tx: Writer,
  id: number,
  userId: number,
  kind: 'new' | 'claim',
): Promise<number> {
  const publisher = found(await findPublisher(tx, id));
  const version = publisher.version + 1;
  await updatePublisher(tx, id, { version });
  await putPublisherApplication(tx, {
    ...detailsOf(publisher),
    userId,
    publisherId: id,
    kind,
    state: 'approved',
    version,
    reviewNote: null,
    submittedAt: tx.now,
  });
  return version;
}

/** Undoes `handOver`. */
export async function takeBack(
  tx: Writer,
  publisher: PublisherRow,
  details: PublisherDetails,
): Promise<void> {
  const { id, version } = publisher;
  const name = (await clearWayFor(tx, details.name, id)) ? numberedName(details.name, id) : details.name;
  // A logo that the owner replaced may have been cleaned up since.
  const avatarUrl = details.avatarUrl === publisher.avatarUrl ? details.avatarUrl : null;
  await updatePublisher(tx, id, {
    ...details,
    name,
    avatarUrl,
    ownerId: null,
    isOwnerSuspended: false,
    catalogueDetails: null,
    version: version + 1,
  });
  await attachImages(tx, { publisherId: id }, { avatarUrl }, { caller: null, held: [avatarUrl] });
  await deleteOwnersAliases(tx, id);
}
