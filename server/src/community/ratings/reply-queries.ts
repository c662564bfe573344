import type { Result } from '@plaza/shared-api';
import type { RawBuilder, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { anyOf, equals } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import type { Moderation } from '../../platform/database/tables';

/** Without `origin`, it has the same author and answers the same version as the last reply did. */
export async function putReply(
  tx: Writer,
  id: number,
  reply: string | null,
  origin?: { repliedVersion: number; replierId: number | null },
): Promise<void> {
  await tx
    .updateTable('ratings')
    .set({ reply, heldReply: null, ...origin })
    .where('id', '=', id)
    .execute();
}

/** A removed reply's text is kept by its sanction, for an appeal. */
export async function moderateReply(tx: Writer, id: number, moderation: Moderation): Promise<void> {
  const textIf = (state: Moderation): RawBuilder<string> | null =>
    moderation === state ? sql`coalesce(reply, "heldReply")` : null;
  await tx
    .updateTable('ratings')
    .set({ reply: textIf('visible'), heldReply: textIf('held') })
    .where('id', '=', id)
    .execute();
}

/** The ratings that a publisher answered, or could have: its own, and those of apps. */
export const isAnsweredBy = (publisherId: number): RawBuilder<SqlBool> =>
  anyOf(equals('publisherId', publisherId), equals('replierId', publisherId));

export function listHeldReplies(db: Reader, publisherId: number): Promise<Result<'listMyHeldReplies'>> {
  return db
    .selectFrom('ratings')
    .select(['id', 'heldReply'])
    .where(isAnsweredBy(publisherId))
    .where('heldReply', 'is not', null)
    .$narrowType<{ heldReply: string }>()
    .execute();
}

export const answersPublicReview = (): RawBuilder<SqlBool> =>
  sql`(moderation = 'visible' and coalesce(reply, "heldReply") is not null)`;

export async function deleteRepliesOf(tx: Writer, publisherId: number): Promise<void> {
  await tx
    .updateTable('ratings')
    .set({ reply: null, heldReply: null, replierId: null })
    .where(isAnsweredBy(publisherId))
    .execute();
}
