import { limits, type ParsedInput } from '@plaza/shared-api';
import { refuseImitations } from '../../catalogue/badges/imitations';
import { nameTaken } from '../../catalogue/publishers/names';
import { findPendingByName } from '../../catalogue/publishers/publisher-application-queries';
import { findPublisherByName, findPublisherByOwner } from '../../catalogue/publishers/queries';
import type { UserCaller } from '../../platform/caller';
import type { Reader } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { conflict, fieldRefusal, found, invalid, notFound, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { screenText } from '../../services/watched-words/screening';
import {
  type Claim,
  countOpenClaimsBy,
  deleteClaim,
  findClaim,
  findClaimBy,
  insertClaim,
  updateClaim,
} from './queries';
import { alreadyOwned, readStanding } from './target';
import { NOT_ENDORSED } from './two-moderators';

type Applying = Pick<Claim, 'name' | 'summary'>;

/** The name is not reserved: it is checked again on approval. */
async function checkApplying(db: Reader, userId: number, { name, summary }: Applying): Promise<void> {
  const required = both('请填写此项。', 'Fill this in.');
  if (!name) throw invalid('name', required);
  if (!summary) throw invalid('summary', required);
  refuseImitations({ name, summary });
  await screenText(db, { name, summary });
  const holder = await findPublisherByName(db, name);
  if (holder?.isPublic && !holder.hasOwner)
    throw fieldRefusal(
      'NAME_TAKEN',
      'name',
      both(
        '目录中已有这个发布者，且尚无人认领。如果它是你的，请认领整个发布者；否则请换一个名称。',
        'A publisher of this name is listed and has no owner. If it is yours, claim that whole publisher. Otherwise choose another name.',
      ),
    );
  const applicant = await findPendingByName(db, name);
  if (
    (holder && holder.status !== 'rejected' && holder.ownerId !== userId) ||
    (applicant && applicant.userId !== userId)
  )
    throw nameTaken();
}

export function submitClaim(
  { database }: Site,
  { userId }: UserCaller,
  input: ParsedInput<'submitClaim'>,
): Promise<Claim> {
  const { applicationId: appId = null, publisherId = null, ...given } = input;
  const target = { appId, publisherId };
  return database.write(async (tx) => {
    const { isPublic, hasOwner } = await readStanding(tx, target);
    if (!isPublic) throw notFound();
    if (hasOwner) throw conflict(alreadyOwned);
    const own = await findPublisherByOwner(tx, userId);
    if (own?.status === 'suspended')
      throw new Refusal(
        'SUSPENDED',
        both(
          '你的发布者已被停用，暂时不能认领。',
          'Your publisher is suspended, so it cannot claim anything.',
        ),
      );

    const earlier = await findClaimBy(tx, userId, target);
    const { note = null, type = 'personal', name = null, summary = null } = { ...earlier, ...given };
    const isApplying = appId !== null && own?.status !== 'approved';
    if (isApplying) await checkApplying(tx, userId, { name, summary });
    const isWaiting = earlier?.state === 'pending';
    if (!isWaiting && (await countOpenClaimsBy(tx, userId)) >= limits.openClaims)
      throw conflict(
        both(
          `最多只能有 ${limits.openClaims} 项待审核的认领，请等待审核结果。`,
          `You can have ${limits.openClaims} claims waiting. Wait for a decision on one.`,
        ),
      );

    const fields = {
      ...(isApplying ? { name, summary } : { name: null, summary: null }),
      note,
      type,
      state: 'pending',
      submittedAt: isWaiting ? earlier.submittedAt : tx.now,
    } as const;
    if (earlier)
      return updateClaim(tx, earlier.id, {
        ...fields,
        ...NOT_ENDORSED,
        decidedAt: null,
        receiverId: null,
        effects: null,
      });
    return found(await findClaim(tx, await insertClaim(tx, { ...fields, ...target, userId })));
  });
}

export function withdrawClaim({ database }: Site, { userId }: UserCaller, id: number): Promise<null> {
  return database.write(async (tx) => {
    const claim = await findClaim(tx, id);
    if (claim?.userId !== userId) throw notFound();
    if (claim.state !== 'pending') throw conflict(both('这项认领已有结果。', 'This claim has been decided.'));
    await deleteClaim(tx, id);
    return null;
  });
}
