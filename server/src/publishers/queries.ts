import type { ParsedInput, Result } from '@plaza/shared-api';
import { type Selectable, type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { allOf, anyOf, contains, equals, isIn } from '../platform/database/conditions';
import type { Reader, Writer } from '../platform/database/database';
import { readPage, readScroll } from '../platform/database/paging';
import type { PublisherDetails, PublisherStatus, Tables } from '../platform/database/tables';
import { nameKey } from '../platform/name-key';
import { putSearchRows, search } from '../search/queries';
import { documentTokens } from '../search/tokens';
import { isPublicPublisher } from '../visibility/queries';

export type PublisherRow = Selectable<Tables['publishers']>;
type PublisherView = PublisherRow & { hasOwner: boolean };

function selectPublishers(db: Reader): SelectQueryBuilder<Tables, 'publishers', PublisherView> {
  return db.selectFrom('publishers').selectAll().select(sql<boolean>`"ownerId" is not null`.as('hasOwner'));
}

export function findPublisher(db: Reader, id: number): Promise<PublisherView | undefined> {
  return selectPublishers(db).where('id', '=', id).executeTakeFirst();
}

export function findPublicPublisher(db: Reader, id: number): Promise<PublisherView | undefined> {
  return selectPublishers(db).where('id', '=', id).where(isPublicPublisher).executeTakeFirst();
}

export function findPublisherByOwner(db: Reader, userId: number): Promise<PublisherView | undefined> {
  return selectPublishers(db).where('ownerId', '=', userId).executeTakeFirst();
}

export function findPublisherByName(db: Reader, name: string): Promise<PublisherView | undefined> {
  return selectPublishers(db).where('nameKey', '=', nameKey(name)).executeTakeFirst();
}

export function listPublicPublishers(
  db: Reader,
  input: ParsedInput<'listPublishers'>,
): Promise<Result<'listPublishers'>> {
  const { matches, ranking } = search(db, 'publisherSearch', 'publishers.id', input.keyword);
  return readScroll(
    selectPublishers(db).where(allOf(isPublicPublisher, matches)),
    [...ranking, ['id', 'desc']],
    input,
  );
}

export function listAllPublishers(
  db: Reader,
  input: ParsedInput<'adminListPublishers'>,
): Promise<Result<'adminListPublishers'>> {
  const { keyword, sort, order = 'desc' } = input;
  const { matches } = search(db, 'publisherSearch', 'publishers.id', keyword);
  const matching = allOf(
    isIn('id', input.ids),
    equals('status', input.status),
    keyword && matches && anyOf(matches, contains('nameKey', nameKey(keyword))),
  );
  return readPage(
    selectPublishers(db).where(matching),
    [
      [sort === 'name' ? 'nameKey' : sort, order],
      ['id', order],
    ],
    input,
  );
}

function index(tx: Writer, { id, name, summary, description }: PublisherRow): Promise<void> {
  return putSearchRows(tx, 'publisherSearch', [{ id, tokens: documentTokens(name, [summary, description]) }]);
}

export async function insertPublisher(
  tx: Writer,
  fields: PublisherDetails & { status: PublisherStatus; ownerId: number | null },
): Promise<PublisherRow> {
  const publisher = await tx
    .insertInto('publishers')
    .values({ ...fields, nameKey: nameKey(fields.name), createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await index(tx, publisher);
  return publisher;
}

export async function updatePublisher(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['publishers']>,
): Promise<PublisherRow> {
  const publisher = await tx
    .updateTable('publishers')
    .set({ ...changes, nameKey: changes.name && nameKey(changes.name) })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await index(tx, publisher);
  return publisher;
}

export async function deletePublisherRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('publishers').where('id', '=', id).execute();
}
