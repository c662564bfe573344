import type { ParsedInput, Result } from '@plaza/shared-api';
import type { Insertable, Selectable, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Clues } from '../../catalogue/publishers/lookalikes';
import type { PublisherApplication } from '../../catalogue/publishers/publisher-application-queries';
import { selectPublisherApplications } from '../../catalogue/publishers/publisher-application-queries';
import { isAnsweredBy } from '../../community/ratings/reply-queries';
import { allOf, contains, equals, isIn, isInAny, selectContaining } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { exists } from '../../platform/database/exists';
import { mapPage, readPage } from '../../platform/database/paging';
import type { Tables } from '../../platform/database/tables';
import type { Endorsed } from '../../platform/database/tables/columns';
import { nameKey } from '../../platform/name-key';
import { claimOf, selectClaim } from '../desk/queries';
import { earliestToTakeBack } from '../take-back-window';

export type Decision = Selectable<Tables['publisherDecisions']>;

/** The application that a rejection is about, unless it has been replaced since. */
export function findRejectedPublisherApplication(
  db: Reader,
  { userId, targetId, taken }: Selectable<Tables['sanctions']>,
): Promise<PublisherApplication | undefined> {
  return selectPublisherApplications(db)
    .where('publisherApplication.userId', '=', userId)
    .where('publisherApplication.publisherId', '=', targetId)
    .where('publisherApplication.version', '=', taken.version ?? 0)
    .executeTakeFirst();
}

export async function listPending(
  db: Reader,
  input: ParsedInput<'listPendingApplications'>,
): Promise<Result<'listPendingApplications'>> {
  const { keyword, sort, order = 'asc' } = input;
  const matching = allOf(
    equals('publisherApplication.state', 'pending'),
    equals('publisherApplication.kind', input.kind),
    isIn('publisherApplication.publisherId', input.ids),
    keyword && contains(db, 'publisherApplication.nameKey', nameKey(keyword)),
  );
  const by = {
    submittedAt: 'publisherApplication.submittedAt',
    name: 'publisherApplication.nameKey',
    id: 'publisherApplication.publisherId',
  }[sort];
  const pending = selectPublisherApplications(db)
    .select(selectClaim(db, 'application', 'publisherApplication.publisherId'))
    .where(matching);
  return mapPage(
    await readPage(
      pending,
      [
        [by, order],
        ['publisherApplication.publisherId', order],
      ],
      input,
    ),
    (row) => ({ ...row, claim: claimOf(row) }),
  );
}

export async function settlePublisherApplication(
  tx: Writer,
  userId: number,
  outcome: Pick<PublisherApplication, 'state' | 'version' | 'reviewNote'> & Partial<Endorsed>,
): Promise<void> {
  await tx
    .updateTable('publisherApplications')
    .set({ ...outcome, isDismissed: false })
    .where('userId', '=', userId)
    .execute();
}

export function insertDecision(
  tx: Writer,
  decision: Omit<Insertable<Tables['publisherDecisions']>, 'createdAt'>,
): Promise<Decision> {
  return tx
    .insertInto('publisherDecisions')
    .values({ ...decision, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Newest first. */
export function listDecisions(db: Reader, publisherId: number): Promise<Decision[]> {
  return db
    .selectFrom('publisherDecisions')
    .selectAll()
    .where('publisherId', '=', publisherId)
    .orderBy('id', 'desc')
    .execute();
}

type Other = Pick<PublisherApplication, 'id' | 'name' | 'website' | 'appLink'>;

export function listNamesFitting(
  db: Reader,
  { pieces, parts }: Clues,
  ownId: number,
): Promise<{ id: number; name: string; nameSkeleton: string }[]> {
  const isPart = db.dialect.isAmong(
    sql.ref('nameSkeleton'),
    db.dialect.selectItems(JSON.stringify(parts), 'text'),
  );
  const holders = pieces.map((piece) => selectContaining(db, 'publishers', 'nameSkeleton', piece));
  return db
    .selectFrom('publishers')
    .select(['id', 'name', 'nameSkeleton'])
    .where(isInAny(db, sql`select id from publishers where ${isPart}`, ...holders))
    .where('id', '!=', ownId)
    .where('status', '!=', 'rejected')
    .orderBy('id')
    .execute();
}

export function listPublishersLinkingTo(db: Reader, domain: string, ownId: number): Promise<Other[]> {
  return db
    .selectFrom('publishers')
    .select(['id', 'name', 'website', 'appLink'])
    .where('id', '!=', ownId)
    .where(
      isInAny(
        db,
        ...['website', 'appLink'].map((column) => selectContaining(db, 'publishers', column, domain)),
      ),
    )
    .limit(20)
    .execute();
}

export async function markTakenBack(tx: Writer, id: number): Promise<void> {
  await tx.updateTable('publisherDecisions').set({ isTakenBack: true }).where('id', '=', id).execute();
}

export async function forgetReplacedDetails(tx: Writer): Promise<void> {
  const old = tx
    .selectFrom('publisherDecisions')
    .select('id')
    .where('replaced', 'is not', null)
    .where('createdAt', '<=', earliestToTakeBack(tx));
  await tx.deleteFrom('imageUses').where('decisionId', 'in', old).execute();
  await tx.updateTable('publisherDecisions').set({ replaced: null }).where('id', 'in', old).execute();
}

/** Whether its owner has listed, posted, released, answered or chatted since. A claimed one's chats would go to its next owner, so any counts. */
export async function hasBeenRun(
  db: Reader,
  { publisherId, kind }: Pick<PublisherApplication, 'publisherId' | 'kind'>,
  since: Date,
): Promise<boolean> {
  if (kind === 'edit') return false;
  const own = equals('publisherId', publisherId);
  const hasOwnerWritten = sql<SqlBool>`exists (select 1 from "chatMessages" where "chatId" = chats.id and sender = 'publisher')`;
  return (
    (await exists(
      db.selectFrom('apps').where(allOf(own, sql`("isSelfListed" or "updatedAt" > ${since})`)),
    )) ||
    (await exists(
      db
        .selectFrom('ratings')
        .where(allOf(isAnsweredBy(publisherId), sql`coalesce(reply, "heldReply") is not null`)),
    )) ||
    (await exists(
      db.selectFrom('ownershipClaims').where('receiverId', '=', publisherId).where('decidedAt', '>', since),
    )) ||
    (await exists(db.selectFrom('posts').where(allOf(own)))) ||
    (await exists(db.selectFrom('releases').where(allOf(own)))) ||
    exists(db.selectFrom('chats').where(allOf(own, kind === 'new' && hasOwnerWritten)))
  );
}
