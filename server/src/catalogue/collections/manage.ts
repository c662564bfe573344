import type { ParsedInput } from '@plaza/shared-api';
import type { Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { checkVersion, found, invalid } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { type Actor, audit, difference, snapshot } from '../../services/audit/audit';
import {
  type Collection,
  deleteCollectionRow,
  findCollection,
  findMissingAppIds,
  insertCollection,
  replaceMembers,
  updateCollectionRow,
} from './queries';

const auditedFields = [
  ...(['title', 'titleZh', 'titleEn', 'summary', 'summaryZh', 'summaryEn'] as const),
  ...(['applicationIds', 'isActive', 'isOnHome'] as const),
];

async function putApps(tx: Writer, id: number, appIds: readonly number[]): Promise<void> {
  const missing = (await findMissingAppIds(tx, appIds)).join(', ');
  if (missing)
    throw invalid(
      'applicationIds',
      both(
        `这些应用不存在，请从合集中移除：${missing}。`,
        `These apps do not exist. Take them out: ${missing}.`,
      ),
    );
  await replaceMembers(tx, id, appIds);
}

export function createCollection(
  site: Site,
  actor: Actor,
  { applicationIds = [], ...fields }: ParsedInput<'createCollection'>,
): Promise<Collection> {
  return site.database.write(async (tx) => {
    const id = await insertCollection(tx, fields);
    await putApps(tx, id, applicationIds);
    const collection = found(await findCollection(tx, id));
    await audit(tx, actor, {
      action: 'collection.create',
      targetId: id,
      after: snapshot(collection, auditedFields),
    });
    return collection;
  });
}

export function updateCollection(
  site: Site,
  actor: Actor,
  { id, version, applicationIds, ...changes }: ParsedInput<'updateCollection'>,
): Promise<Collection> {
  return site.database.write(async (tx) => {
    const current = found(await findCollection(tx, id));
    if (applicationIds) await putApps(tx, id, applicationIds);
    checkVersion(version, current.version);
    await updateCollectionRow(tx, id, changes);
    const collection = found(await findCollection(tx, id));
    await audit(tx, actor, {
      action: 'collection.update',
      targetId: id,
      ...difference(current, collection, auditedFields),
    });
    return collection;
  });
}

export function deleteCollection(site: Site, actor: Actor, id: number): Promise<Collection> {
  return site.database.write(async (tx) => {
    const collection = found(await findCollection(tx, id));
    await deleteCollectionRow(tx, id);
    await audit(tx, actor, {
      action: 'collection.delete',
      targetId: id,
      before: snapshot(collection, auditedFields),
    });
    return collection;
  });
}
