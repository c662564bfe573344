import type { Localized, ParsedInput } from '@plaza/shared-api';
import type { Writer } from '../../platform/database/database';
import type { Snapshot } from '../../platform/database/tables';
import { both } from '../../platform/in-both-languages';
import { checkVersion, fieldRefusal, forbidden, found, invalid, notFound } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { after, HOUR } from '../../platform/time';
import { audit, difference, snapshot } from '../../services/audit/audit';
import type { Manager } from '../apps/manage';
import { findApp } from '../apps/queries';
import { putMarks, versionMark } from './mark-queries';
import {
  deleteReleases,
  findRelease,
  findReleases,
  insertReleases,
  type Release,
  type ReleaseFields,
  releaseFieldNames,
  updateReleaseRow,
} from './queries';

/** At its noon in UTC, today's date is this far ahead of the first time zone to have it. */
const MAX_LEAD = 26 * HOUR;

/** A release from the future would stay the latest until then. */
export const findDateFault = (releasedAt: Date | null | undefined, now: Date): Localized | undefined =>
  releasedAt && releasedAt > after(now, MAX_LEAD)
    ? both('发布日期不能晚于今天。', 'The release date cannot be after today.')
    : undefined;

export const announceRelease = (tx: Writer, appId: number): void =>
  tx.announce({ type: 'release', userIds: 'all', appId });

async function checkManages(tx: Writer, caller: Manager, appId: number): Promise<void> {
  const app = found(await findApp(tx, appId));
  if (caller.kind === 'user' && app.publisherId !== caller.publisherId)
    throw app.isPublic ? forbidden() : notFound();
}

async function checkFields(
  tx: Writer,
  appId: number,
  fields: Partial<ReleaseFields>,
  ownId?: number,
): Promise<void> {
  const fault = findDateFault(fields.releasedAt, tx.now);
  if (fault) throw invalid('releasedAt', fault);
  const [holder] = fields.version ? await findReleases(tx, [appId], [fields.version]) : [];
  if (holder && holder.id !== ownId)
    throw fieldRefusal(
      'CONFLICT',
      'version',
      both('这个应用已有该版本。', 'This app already has that version.'),
    );
}

async function screen(site: Site, tx: Writer, authorId: number, id: number): Promise<void> {
  const { version, notes, notesZh, notesEn } = found(await findRelease(tx, id));
  await site.moderation.screenItem(
    tx,
    { targetType: 'release', targetId: id, authorId },
    { version, notes, notesZh, notesEn },
  );
}

/** The audit log must not keep what a publisher wrote. */
function withoutOwnersText({ publisherId }: Release, fields: Snapshot): Snapshot {
  const isKept = (name: string): boolean =>
    publisherId === null || name === 'releasedAt' || name === 'applicationId';
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, isKept(name) ? value : '…']),
  );
}

const auditedFields = ['applicationId', ...releaseFieldNames] as const;

export function createRelease(
  site: Site,
  caller: Manager,
  { id: appId, releasedAt, ...texts }: ParsedInput<'createRelease'>,
): Promise<Release> {
  const fields = { ...texts, releasedAt: releasedAt ?? undefined };
  const publisherId = caller.kind === 'user' ? caller.publisherId : null;
  return site.database.write(async (tx) => {
    await checkManages(tx, caller, appId);
    await checkFields(tx, appId, fields);
    const id = found((await insertReleases(tx, [{ ...fields, appId, publisherId }]))[0]);
    if (caller.kind === 'user') await screen(site, tx, caller.userId, id);
    const release = found(await findRelease(tx, id));
    if (caller.kind === 'staff')
      await audit(tx, caller, {
        action: 'release.create',
        targetId: id,
        after: snapshot(release, auditedFields),
      });
    if (release.isPublic) announceRelease(tx, appId);
    return release;
  });
}

export function updateRelease(
  site: Site,
  caller: Manager,
  { id, revision, releasedAt, ...texts }: ParsedInput<'updateRelease'>,
): Promise<Release> {
  return site.database.write(async (tx) => {
    const changes = { ...texts, releasedAt: releasedAt === null ? tx.now : releasedAt };
    const current = found(await findRelease(tx, id));
    await checkManages(tx, caller, current.appId);
    await checkFields(tx, current.appId, changes, id);
    checkVersion(revision, current.revision);
    if (caller.kind === 'user') {
      // Whoever rewrites a release answers for it from then on.
      await updateReleaseRow(tx, id, { ...changes, publisherId: caller.publisherId });
      await screen(site, tx, caller.userId, id);
      return found(await findRelease(tx, id));
    }
    await updateReleaseRow(tx, id, changes);
    const release = found(await findRelease(tx, id));
    const { before, after } = difference(current, release, releaseFieldNames);
    await audit(tx, caller, {
      action: 'release.update',
      targetId: id,
      before: withoutOwnersText(current, before),
      after: withoutOwnersText(current, after),
    });
    await site.moderation.outdateOpenCases(tx, { targetType: 'release', targetId: id });
    return release;
  });
}

export function deleteRelease(site: Site, caller: Manager, id: number): Promise<Release> {
  return site.database.write(async (tx) => {
    const release = found(await findRelease(tx, id));
    await checkManages(tx, caller, release.appId);
    await deleteReleases(tx, 'id', id);
    await putMarks(tx, release.appId, [versionMark(release.version)]);
    if (caller.kind === 'staff') {
      const before = withoutOwnersText(release, snapshot(release, auditedFields));
      await audit(tx, caller, { action: 'release.delete', targetId: id, before });
    }
    return release;
  });
}
