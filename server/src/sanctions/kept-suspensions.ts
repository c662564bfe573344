import { insertCase } from '../cases/queries';
import type { Writer } from '../platform/database/database';
import { putFact, readFact } from '../platform/database/facts';
import { found } from '../platform/refusal';
import { hmacSha256, randomToken } from '../platform/secrets';
import { findUser, type User, updateUser } from '../users/queries';
import {
  findSanction,
  insertKeptSuspension,
  listStandingIds,
  type TargetRef,
  takeKeptSuspension,
} from './queries';
import { imposeSuspension } from './suspension';

const KEY_FACT = 'contactHashKey';

/** Call this before an account is deleted: a suspension in force stays, against a keyed hash of the contact. */
export async function keepSuspension(tx: Writer, user: User): Promise<void> {
  const targetType = user.isSuspended ? 'user' : 'publisher';
  const target: TargetRef = {
    targetType,
    targetId: user.isSuspended ? user.id : (user.ownedPublisherId ?? 0),
  };
  const [sanctionId] = await listStandingIds(tx, 'suspension', target);
  if (!sanctionId && !user.hasPastSuspension) return;

  const sanction = sanctionId ? await findSanction(tx, sanctionId) : undefined;
  const key = (await readFact(tx, KEY_FACT)) ?? randomToken();
  await putFact(tx, KEY_FACT, key);
  await insertKeptSuspension(tx, {
    contactHash: hmacSha256(key, user.contact),
    targetType,
    reason: sanction?.reason ?? '',
    until: sanction?.until ?? null,
    wasAppealed: sanction?.appeal?.outcome === 'denied',
  });
}

/** Call this when a contact joins an account. A publisher's suspension comes back as a warning sign on the review desk. */
export async function resumeKeptSuspension(tx: Writer, userId: number, contact: string): Promise<void> {
  const key = await readFact(tx, KEY_FACT);
  const kept = key && (await takeKeptSuspension(tx, hmacSha256(key, contact)));
  if (!kept || (kept.until && kept.until <= tx.now)) return;
  if (kept.targetType === 'publisher') return updateUser(tx, userId, { hasPastSuspension: true });

  const sanctionId = await imposeSuspension(tx, found(await findUser(tx, userId)), {
    reason: kept.reason,
    until: kept.until,
  });
  if (!kept.wasAppealed) return;
  await insertCase(tx, {
    kind: 'appeal',
    targetType: 'user',
    targetId: userId,
    authorId: userId,
    sanctionId,
    outcome: 'denied',
    closedAt: tx.now,
  });
}
