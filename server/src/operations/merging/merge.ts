import type { ParsedInput, Result } from '@plaza/shared-api';
import { redirectApp } from '../../catalogue/apps/merged-queries';
import { findApp } from '../../catalogue/apps/queries';
import type { App } from '../../catalogue/apps/shapes';
import { deleteAppRow } from '../../catalogue/apps/write-queries';
import { refreshLatestRelease } from '../../catalogue/releases/latest-queries';
import type { StaffCaller } from '../../platform/caller';
import type { Reader } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { checkVersion, conflict, found, invalid } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../../services/audit/audit';
import { countShares, moveAppBelongings } from './queries';

type Pairing = ParsedInput<'previewAppMerge'>;

async function readPair(db: Reader, { applicationId, intoId }: Pairing): Promise<{ merged: App; into: App }> {
  const merged = found(await findApp(db, applicationId));
  const into = await findApp(db, intoId);
  if (!into || intoId === applicationId)
    throw invalid('intoId', both('请选择另一个应用。', 'Choose another app.'));
  // Otherwise ops could undo a moderator's decision, or hide one app behind the other's.
  if (merged.moderation !== 'visible' || into.moderation !== 'visible')
    throw conflict(
      both(
        '其中一个应用正在等待审核或已被下架，恢复后才能合并。',
        'One of these apps is held or taken down. They can be merged once a moderator restores it.',
      ),
    );
  if (merged.publisherOwnerId !== null && merged.publisherId !== into.publisherId)
    throw conflict(
      both(
        '被合并的应用有所有者，合并后对方会失去它。请反向合并，或先把两个应用交给同一个发布者。',
        'The app that would go has an owner, who would lose it. Merge the other way round, or give both apps to one publisher first.',
      ),
    );
  return { merged, into };
}

export async function previewAppMerge(db: Reader, pairing: Pairing): Promise<Result<'previewAppMerge'>> {
  const { merged, into } = await readPair(db, pairing);
  return { merged, into, ...(await countShares(db, merged.id, into)) };
}

export function mergeApp(site: Site, caller: StaffCaller, input: ParsedInput<'mergeApp'>): Promise<App> {
  return site.database.write(async (tx) => {
    const { merged, into } = await readPair(tx, input);
    checkVersion(input.version, merged.version);
    checkVersion(input.intoVersion, into.version);
    await moveAppBelongings(tx, merged, into);
    await redirectApp(tx, merged, into.id);
    await deleteAppRow(tx, merged.id);
    await refreshLatestRelease(tx, [into.id]);
    // The audit log must not keep what a user wrote.
    const isOwnersText = merged.isSelfListed || merged.publisherOwnerId !== null;
    await audit(tx, caller, {
      action: 'app.merge',
      targetId: merged.id,
      before: isOwnersText ? undefined : { title: merged.title, link: merged.link },
      after: { intoId: into.id },
    });
    return found(await findApp(tx, into.id));
  });
}
