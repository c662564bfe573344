import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Insertable, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { allOf, contains, equals, isIn } from '../platform/database/conditions';
import type { Reader, Writer } from '../platform/database/database';
import { readPage } from '../platform/database/paging';
import type { PublisherStatus, Tables } from '../platform/database/tables';
import { nameKey } from '../platform/name-key';
import { isPublicPublisher } from '../visibility/queries';

type ApplicationRow = Selectable<Tables['publisherApplications']>;
export type Application = ApplicationRow & Result<'applyAsPublisher'>;
export type Decision = Selectable<Tables['publisherDecisions']>;

type WithAlias = Tables & { application: Tables['publisherApplications'] };

const queuePosition = sql<number | null>`case when application.state = 'pending' then (
  select count(*) from "publisherApplications" as ahead
  where ahead.state = 'pending'
    and (ahead."submittedAt", ahead."publisherId") <= (application."submittedAt", application."publisherId")
) end`;

const isOwner = sql`coalesce(publishers."ownerId" = application."userId", false)`;

function selectApplications(
  db: Reader,
): SelectQueryBuilder<WithAlias, 'application' | 'publishers', Application> {
  return db
    .selectFrom('publisherApplications as application')
    .innerJoin('publishers', 'publishers.id', 'application.publisherId')
    .selectAll('application')
    .select([
      'publishers.id',
      sql<PublisherStatus>`case when ${isOwner} and publishers.status = 'suspended' then 'suspended' else application.state end`.as(
        'status',
      ),
      sql<boolean>`${isOwner} and ${isPublicPublisher}`.as('isPublic'),
      queuePosition.as('queuePosition'),
    ]);
}

export function findApplicationOfUser(db: Reader, userId: number): Promise<Application | undefined> {
  return selectApplications(db).where('application.userId', '=', userId).executeTakeFirst();
}

/** Rejected claims may linger beside a later application, which has a higher version. */
export function findLatestApplication(db: Reader, publisherId: number): Promise<Application | undefined> {
  return selectApplications(db)
    .where('application.publisherId', '=', publisherId)
    .orderBy('application.version', 'desc')
    .executeTakeFirst();
}

export function findPendingByName(db: Reader, name: string): Promise<Application | undefined> {
  return selectApplications(db)
    .where('application.state', '=', 'pending')
    .where('application.nameKey', '=', nameKey(name))
    .executeTakeFirst();
}

export function listPending(
  db: Reader,
  input: ParsedInput<'listPendingApplications'>,
): Promise<Page<Application>> {
  const { keyword, sort, order = 'asc' } = input;
  const matching = allOf(
    equals('application.state', 'pending'),
    equals('application.kind', input.kind),
    isIn('application.publisherId', input.ids),
    keyword && contains('application.nameKey', nameKey(keyword)),
  );
  const by = {
    submittedAt: 'application.submittedAt',
    name: 'application.nameKey',
    id: 'application.publisherId',
  }[sort];
  return readPage(
    selectApplications(db).where(matching),
    [
      [by, order],
      ['application.publisherId', order],
    ],
    input,
  );
}

export async function putApplication(tx: Writer, fields: Omit<ApplicationRow, 'nameKey'>): Promise<void> {
  const row = { ...fields, nameKey: nameKey(fields.name) };
  await tx
    .insertInto('publisherApplications')
    .values(row)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(row))
    .execute();
}

export async function settleApplication(
  tx: Writer,
  userId: number,
  outcome: Pick<ApplicationRow, 'state' | 'version' | 'reviewNote'>,
): Promise<void> {
  await tx.updateTable('publisherApplications').set(outcome).where('userId', '=', userId).execute();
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

export function readApplicant(
  db: Reader,
  userId: number,
): Promise<Result<'getApplicationDossier'>['applicant']> {
  return db
    .selectFrom('users')
    .select(['id', 'nickname', 'createdAt'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
}
