import type { Result } from '@plaza/shared-api';
import {
  findLatestPublisherApplication,
  type PublisherApplication,
} from '../../catalogue/publishers/publisher-application-queries';
import { findPublisher, updatePublisher } from '../../catalogue/publishers/queries';
import type { StaffCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import type { Endorsed } from '../../platform/database/tables/columns';
import { found } from '../../platform/refusal';
import { audit } from '../../services/audit/audit';
import { readStake } from '../claims/stake';
import { endorsementBy, NOT_ENDORSED } from '../claims/two-moderators';
import { settlePublisherApplication } from './queries';

// Applying under an ownerless publisher's name is a claim too, and so may need two moderators.

export const readStakeOf = (
  db: Reader,
  application: PublisherApplication,
): Promise<Result<'getClaim'>['stake']> =>
  readStake(db, { appId: null, publisherId: application.id }, application);

async function requeue(
  tx: Writer,
  caller: StaffCaller,
  { id, userId }: PublisherApplication,
  endorsed: Endorsed,
): Promise<PublisherApplication> {
  const version = found(await findPublisher(tx, id)).version + 1;
  await updatePublisher(tx, id, { version });
  await settlePublisherApplication(tx, userId, { state: 'pending', version, reviewNote: null, ...endorsed });
  await audit(tx, caller, {
    action: endorsed.endorserId ? 'publisher.endorse' : 'publisher.takeBack',
    targetId: id,
    after: { version },
  });
  return found(await findLatestPublisherApplication(tx, id));
}

/** Where this approval is only the first of two, records it and gives the application, which waits on. */
export async function endorseIfNeeded(
  tx: Writer,
  caller: StaffCaller,
  application: PublisherApplication,
): Promise<PublisherApplication | undefined> {
  const endorsement =
    application.kind === 'claim' && endorsementBy(caller, await readStakeOf(tx, application));
  return endorsement ? requeue(tx, caller, application, endorsement) : undefined;
}

export const isEndorsed = ({ state, endorserId }: PublisherApplication): boolean =>
  state === 'pending' && endorserId !== null;

export const takeBackEndorsement = (
  tx: Writer,
  caller: StaffCaller,
  application: PublisherApplication,
): Promise<PublisherApplication> => requeue(tx, caller, application, NOT_ENDORSED);
