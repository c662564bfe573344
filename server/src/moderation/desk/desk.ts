import type { Result } from '@plaza/shared-api';
import type { StaffCaller } from '../../platform/caller';
import type { Reader } from '../../platform/database/database';
import { notFound } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { after, MINUTE } from '../../platform/time';
import { audit } from '../../services/audit/audit';
import { type DeskItem, findHolder, insertNote, itemExists, listNotes, putClaim } from './queries';

/** A claim only steers moderators apart. Versions are what keep two decisions from both standing. */
const CLAIM_LIFETIME = 3 * MINUTE;

async function checkExists(db: Reader, item: DeskItem): Promise<void> {
  if (!(await itemExists(db, item))) throw notFound();
}

const auditedAs = ({ queue }: DeskItem): string => (queue === 'application' ? 'publisher' : queue);

/** Gives whoever has the item afterwards. */
export function claim(site: Site, caller: StaffCaller, item: DeskItem): Promise<Result<'claimDeskItem'>> {
  return site.database.write(async (tx) => {
    await checkExists(tx, item);
    const holder = await findHolder(tx, item);
    if (holder && holder.staffId !== caller.staffId) return holder;
    await putClaim(tx, item, caller.staffId, after(tx.now, CLAIM_LIFETIME));
    if (!holder) await audit(tx, caller, { action: `${auditedAs(item)}.open`, targetId: item.id });
    return { staffId: caller.staffId, staffName: caller.username };
  });
}

export async function readNotes(db: Reader, input: DeskItem): Promise<Result<'listDeskNotes'>> {
  await checkExists(db, input);
  return listNotes(db, input);
}

export function addNote(
  site: Site,
  caller: StaffCaller,
  { text, ...item }: DeskItem & { text: string },
): Promise<Result<'addDeskNote'>> {
  return site.database.write(async (tx) => {
    await checkExists(tx, item);
    await audit(tx, caller, { action: `${auditedAs(item)}.note`, targetId: item.id, after: { text } });
    return insertNote(tx, item, caller.username, text);
  });
}
