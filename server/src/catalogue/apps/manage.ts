import type { ParsedInput } from '@plaza/shared-api';
import type { PublisherCaller, StaffCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import type { AppFields, Snapshot } from '../../platform/database/tables';
import { pick } from '../../platform/pick';
import { checkVersion, found, invalid } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit, difference, snapshot } from '../../services/audit/audit';
import { attachImages } from '../../services/files/attach';
import { refuseImitations } from '../badges/imitations';
import { findCategory } from '../categories/queries';
import { findPublisher } from '../publishers/queries';
import { appDefaults, appFieldNames, appFields, fieldsHolding, imagesOf } from './fields';
import { withLicenseIds } from './licenses';
import { findApp } from './queries';
import type { App } from './shapes';
import { deleteAppRow, insertApps, updateApps } from './write-queries';

/** Ops manage every app, and a publisher its own. The contract decides which fields each may send. */
export type Manager = StaffCaller | PublisherCaller;

/** The audit log must not keep what a user wrote, and an edit by staff may leave most of that in place. */
function withoutOwnersText(app: App, fields: Snapshot): Snapshot {
  if (!app.isSelfListed && app.publisherOwnerId === null) return fields;
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      appFields[name as keyof AppFields].holds === 'setting' ? value : '…',
    ]),
  );
}

export async function readManagedApp(db: Reader, caller: Manager, id: number): Promise<App> {
  const app = await findApp(db, id);
  return found(caller.kind === 'staff' || app?.publisherId === caller.publisherId ? app : undefined);
}

async function checkReferences(tx: Writer, caller: Manager, app: AppFields, current?: App): Promise<void> {
  if (app.categoryId !== current?.categoryId) {
    const category = await findCategory(tx, app.categoryId);
    if (!category || (!category.isShown && caller.kind === 'user')) {
      throw invalid('categoryId', {
        'zh-CN': '该分类不存在，请重新选择。',
        en: 'That category does not exist. Choose another.',
      });
    }
  }
  if (app.publisherId !== null && !(await findPublisher(tx, app.publisherId))) {
    throw invalid('publisherId', {
      'zh-CN': '该发布者不存在，请重新选择。',
      en: 'That publisher does not exist. Choose another.',
    });
  }
}

function screen(
  site: Site,
  tx: Writer,
  { userId }: PublisherCaller,
  appId: number,
  app: AppFields,
): Promise<void> {
  return site.moderation.screenItem(
    tx,
    { targetType: 'app', targetId: appId, authorId: userId },
    fieldsHolding(app, 'title', 'gist', 'words', 'link'),
  );
}

const besideBadge = ['title', 'titleZh', 'titleEn', 'summary', 'summaryZh', 'summaryEn'] as const;

export async function addApp(
  site: Site,
  tx: Writer,
  caller: Manager,
  input: ParsedInput<'adminCreateApp'>,
): Promise<App> {
  const isSelfListed = caller.kind === 'user';
  const fields = {
    ...appDefaults,
    ...withLicenseIds(input),
    ...(isSelfListed && { publisherId: caller.publisherId }),
  };
  if (isSelfListed) refuseImitations(pick(fields, besideBadge));
  await checkReferences(tx, caller, fields);
  const appId = found((await insertApps(tx, [fields], { isSelfListed }))[0]);
  await attachImages(tx, { appId }, fieldsHolding(fields, 'images'), { caller });
  if (caller.kind === 'staff')
    await audit(tx, caller, {
      action: 'app.create',
      targetId: appId,
      after: snapshot(fields, appFieldNames),
    });
  else await screen(site, tx, caller, appId, fields);
  return readManagedApp(tx, caller, appId);
}

export function createApp(site: Site, caller: Manager, input: ParsedInput<'adminCreateApp'>): Promise<App> {
  return site.database.write((tx) => addApp(site, tx, caller, input));
}

export async function changeApp(
  site: Site,
  tx: Writer,
  caller: Manager,
  input: ParsedInput<'adminUpdateApp'>,
): Promise<App> {
  const { applicationId: appId, version, ...changes } = input;
  const current = await readManagedApp(tx, caller, appId);
  const fields = { ...current, ...withLicenseIds(changes) };
  if (caller.kind === 'user') refuseImitations(pick(fields, besideBadge), current);
  await checkReferences(tx, caller, fields, current);

  await attachImages(tx, { appId }, fieldsHolding(fields, 'images'), { caller, held: imagesOf(current) });
  checkVersion(version, current.version);
  await updateApps(tx, [fields]);
  if (caller.kind === 'staff') {
    const { before, after } = difference<AppFields>(current, fields, appFieldNames);
    await audit(tx, caller, {
      action: 'app.update',
      targetId: appId,
      before: withoutOwnersText(current, before),
      after: withoutOwnersText(current, after),
    });
    await site.moderation.outdateOpenCases(tx, { targetType: 'app', targetId: appId });
  } else {
    await screen(site, tx, caller, appId, fields);
  }
  return readManagedApp(tx, caller, appId);
}

export function updateApp(site: Site, caller: Manager, input: ParsedInput<'adminUpdateApp'>): Promise<App> {
  return site.database.write((tx) => changeApp(site, tx, caller, input));
}

export function bulkUpdateApps(
  site: Site,
  caller: StaffCaller,
  { ids, ...changes }: ParsedInput<'bulkUpdateApps'>,
): Promise<{ count: number }> {
  const distinct = new Set(ids);
  return site.database.write(async (tx) => {
    for (const applicationId of distinct) await changeApp(site, tx, caller, { applicationId, ...changes });
    return { count: distinct.size };
  });
}

export function deleteApp(site: Site, caller: Manager, appId: number): Promise<App> {
  return site.database.write(async (tx) => {
    const app = await readManagedApp(tx, caller, appId);
    await deleteAppRow(tx, appId);
    if (caller.kind === 'staff') {
      await audit(tx, caller, {
        action: 'app.delete',
        targetId: appId,
        before: withoutOwnersText(app, snapshot(app, appFieldNames)),
      });
    }
    return app;
  });
}
