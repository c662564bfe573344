import type { ParsedInput } from '@plaza/shared-api';
import { notify } from '../../accounts/system-messages/notify';
import { findUser } from '../../accounts/users/queries';
import type { StaffCaller } from '../../platform/caller';
import type { Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { checkVersion, conflict, found, invalid, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit, difference, snapshot } from '../../services/audit/audit';
import { recount } from '../../services/counts/queries';
import { attachImages } from '../../services/files/attach';
import { visibilityOf } from '../../services/visibility/queries';
import { keepNameAsAlias } from './alias-queries';
import { publisherCounts } from './description';
import { blankDetails, detailFields, detailsOf } from './details';
import { moveBelongings } from './merge-queries';
import { clearWayFor, nameTaken } from './names';
import { handOver, recordAsApproved } from './ownership';
import {
  findLatestPublisherApplication,
  findPendingByName,
  findPublisherApplicationOfUser,
} from './publisher-application-queries';
import {
  deletePublisherRow,
  findPublisher,
  insertPublisher,
  type Publisher,
  updatePublisher,
} from './queries';

async function readOwnerless(tx: Writer, id: number): Promise<Publisher> {
  const publisher = found(await findPublisher(tx, id));
  if (publisher.hasOwner)
    throw conflict({
      'zh-CN': '该发布者已有所有者，只能由所有者修改。',
      en: 'This publisher has an owner, and only the owner changes it.',
    });
  if ((await findLatestPublisherApplication(tx, id))?.state === 'pending') {
    throw conflict({
      'zh-CN': '有人正在认领该发布者，请先处理认领申请。',
      en: 'Someone is claiming this publisher. Have the claim decided first.',
    });
  }
  return publisher;
}

export async function checkNameIsFree(tx: Writer, name: string, ownId?: number): Promise<void> {
  const holder = (await clearWayFor(tx, name, ownId)) ?? (await findPendingByName(tx, name));
  if (holder && holder.id !== ownId) throw nameTaken();
}

export function createOwnerless(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'adminCreatePublisher'>,
): Promise<Publisher> {
  const details = { ...blankDetails, ...input };
  return site.database.write(async (tx) => {
    await checkNameIsFree(tx, details.name);
    const { id } = await insertPublisher(tx, { ...details, status: 'approved', ownerId: null });
    await attachImages(tx, { publisherId: id }, { avatarUrl: details.avatarUrl }, { caller });
    await audit(tx, caller, {
      action: 'publisher.create',
      targetId: id,
      after: snapshot(details, detailFields),
    });
    return found(await findPublisher(tx, id));
  });
}

export function updateOwnerless(
  site: Site,
  caller: StaffCaller,
  { id, version, ...changes }: ParsedInput<'adminUpdatePublisher'>,
): Promise<Publisher> {
  return site.database.write(async (tx) => {
    const current = await readOwnerless(tx, id);
    checkVersion(version, current.version);
    const details = detailsOf({ ...current, ...changes });
    await checkNameIsFree(tx, details.name, id);
    await attachImages(
      tx,
      { publisherId: id },
      { avatarUrl: details.avatarUrl },
      { caller, held: [current.avatarUrl] },
    );
    if (details.name !== current.name) await keepNameAsAlias(tx, current);
    await updatePublisher(tx, id, { ...details, version: current.version + 1 });
    await site.moderation.outdateOpenCases(tx, { targetType: 'publisher', targetId: id });
    await audit(tx, caller, {
      action: 'publisher.update',
      targetId: id,
      ...difference(detailsOf(current), details, detailFields),
    });
    return found(await findPublisher(tx, id));
  });
}

export function mergePublisher(
  site: Site,
  caller: StaffCaller,
  { id, intoId }: ParsedInput<'mergePublisher'>,
): Promise<Publisher> {
  return site.database.write(async (tx) => {
    const merged = await readOwnerless(tx, id);
    const into = await findPublisher(tx, intoId);
    if (intoId === id || into?.status !== 'approved')
      throw invalid('intoId', {
        'zh-CN': '请选择另一个已通过审核的发布者。',
        en: 'Choose another publisher that is approved.',
      });
    if (merged.status === 'suspended')
      throw conflict({
        'zh-CN': '该发布者已被停用，恢复后才能合并。',
        en: 'This publisher is suspended. It can be merged once it is restored.',
      });
    await keepNameAsAlias(tx, merged);
    await moveBelongings(tx, id, into);
    await deletePublisherRow(tx, id);
    await audit(tx, caller, {
      action: 'publisher.merge',
      targetId: id,
      before: { name: merged.name },
      after: { intoId },
    });
    return found(await findPublisher(tx, intoId));
  });
}

export function assignOwner(
  site: Site,
  caller: StaffCaller,
  { id, userId }: ParsedInput<'assignOwner'>,
): Promise<Publisher> {
  return site.database.write(async (tx) => {
    if (caller.role !== 'admin' && (await site.moderation.requiresTwoModerators(tx)))
      throw new Refusal(
        'FORBIDDEN',
        both(
          '本站的认领需要两位审核员通过，因此只有管理员可以直接指定所有者。',
          'Claims need two moderators here, so only an admin can assign an owner.',
        ),
      );
    const publisher = await readOwnerless(tx, id);
    const user = await findUser(tx, userId);
    if (!user) throw invalid('userId', { 'zh-CN': '该用户不存在。', en: 'That user does not exist.' });
    if (user.ownedPublisherId || (await findPublisherApplicationOfUser(tx, userId))?.state === 'pending') {
      throw conflict({
        'zh-CN': '该用户已有发布者或待审核的申请。',
        en: 'That user already has a publisher or an application.',
      });
    }
    await handOver(tx, publisher, user, site.moderation);
    await recordAsApproved(tx, id, userId, 'claim');

    await notify(tx, [userId], {
      title: both('你已成为发布者', 'You now run a publisher'),
      content: both(
        `工作人员已将“${publisher.name}”交给你管理。`,
        `Staff handed “${publisher.name}” over to you.`,
      ),
      link: '/My/develop',
    });
    await audit(tx, caller, {
      action: 'publisher.assign',
      targetId: id,
      before: { ownerId: null },
      after: { ownerId: userId },
    });
    return found(await findPublisher(tx, id));
  });
}

export function refreshStats(site: Site, caller: StaffCaller, id: number): Promise<Publisher['stats']> {
  return site.database.write(async (tx) => {
    const corrected = await recount(tx, 'publishers', [visibilityOf('publishers'), ...publisherCounts], id);
    const { stats } = found(await findPublisher(tx, id));
    await audit(tx, caller, { action: 'publisher.refreshStats', targetId: id, after: { corrected } });
    return stats;
  });
}
