import { audit } from '../audit/audit';
import type { Reader } from '../platform/database/database';
import type { Handlers } from '../platform/http/handler';
import { notFound } from '../platform/refusal';
import type { Site } from '../platform/site';
import { after, MINUTE } from '../platform/time';
import { type DeskItem, findHolder, insertNote, itemExists, listNotes, putClaim } from './queries';

/** A claim only steers moderators apart. Versions are what keep two decisions from both standing. */
const CLAIM_LIFETIME = 3 * MINUTE;

async function checkExists(db: Reader, item: DeskItem): Promise<void> {
  if (!(await itemExists(db, item))) throw notFound();
}

const auditedAs = ({ queue }: DeskItem): string => (queue === 'case' ? 'case' : 'publisher');

export function deskRoutes({ database }: Site): Handlers<'desk'> {
  return {
    claimDeskItem: ({ caller, input }) =>
      database.write(async (tx) => {
        await checkExists(tx, input);
        const holder = await findHolder(tx, input);
        if (holder && holder.staffId !== caller.staffId) return holder;
        await putClaim(tx, input, caller.staffId, after(tx.now, CLAIM_LIFETIME));
        if (!holder) await audit(tx, caller, { action: `${auditedAs(input)}.open`, targetId: input.id });
        return { staffId: caller.staffId, staffName: caller.username };
      }),
    async listDeskNotes({ input }) {
      await checkExists(database.reader, input);
      return listNotes(database.reader, input);
    },
    addDeskNote: ({ caller, input }) =>
      database.write(async (tx) => {
        await checkExists(tx, input);
        await audit(tx, caller, {
          action: `${auditedAs(input)}.note`,
          targetId: input.id,
          after: { text: input.text },
        });
        return insertNote(tx, input, caller.username, input.text);
      }),
  };
}
