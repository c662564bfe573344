import type { Writer } from '../../platform/database/database';
import type { MailKind } from '../../platform/database/tables';
import { after, DAY, MINUTE } from '../../platform/time';
import { findChoices, insertMail } from './queries';

/** A chat that is read within its wait brings no mail. */
export const waits: Record<MailKind, number> = { chat: 10 * MINUTE, review: 0, digest: 7 * DAY };

/** Does nothing unless the user has chosen that kind. */
export async function queueMail(
  tx: Writer,
  userId: number | null,
  kind: MailKind,
  subjectId: number,
): Promise<void> {
  if (userId && (await findChoices(tx, userId))?.[kind])
    await insertMail(tx, { userId, kind, subjectId, dueAt: after(tx.now, waits[kind]) });
}
