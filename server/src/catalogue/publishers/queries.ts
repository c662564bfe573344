import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import {
  type AliasedRawBuilder,
  type RawBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
  type Updateable,
} from 'kysely';
import { allOf, anyOf, contains, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { mapPage, orderOf, readInBatches, readPage } from '../../platform/database/paging';
import { prepare } from '../../platform/database/prepared';
import type { SortKey } from '../../platform/database/scrolling';
import { scroll } from '../../platform/database/scrolling';
import type { PublisherDetails, PublisherStatus, Tables } from '../../platform/database/tables';
import { nameKey } from '../../platform/name-key';
import { indexDocuments } from '../../services/search/queries';
import { parseQuery } from '../../services/search/query';
import { matchesQuery, prepareSearchable } from '../../services/search/ranked-queries';
import { readQuery } from '../../services/search/read-query';
import { isPublic, refreshVisibility } from '../../services/visibility/queries';
import { reindexApps, reindexMovedApps } from '../apps/search-queries';
import { refreshPublisherBadge, selectPublisherBadge } from '../badges/queries';
import { ratingAverageOf, ratingHistogramOf, ratingScore } from '../rating-queries';
import { publisherSearch } from './details';
import { skeletonOf } from './lookalikes';

export type PublisherRow = Selectable<Tables['publishers']>;
type BadgedRow = PublisherRow & { verifiedDomain: string | null };
export type Publisher = PublisherRow & Result<'adminGetPublisher'>;
type PublisherFilter = Omit<ParsedInput<'exportPublishers'>, 'format'>;

const newest: SortKey = ['publishers.id', 'desc'];
const orders: Record<NonNullable<ParsedInput<'listPublishers'>['sort']>, SortKey[]> = {
  rating: [[ratingScore, 'desc'], newest],
  followers: [['publishers.followerCount', 'desc'], newest],
  newest: [newest],
};

const selectPublishers = (db: Reader): SelectQueryBuilder<Tables, 'publishers', BadgedRow> =>
  db.selectFrom('publishers').selectAll('publishers').select(selectPublisherBadge);

function toPublisher(row: BadgedRow): Publisher {
  const { ratingCount, followerCount, likeCount, favoriteCount } = row;
  const [ratingAverage, ratingHistogram] = [ratingAverageOf(row), ratingHistogramOf(row)];
  const stats = { ratingAverage, ratingCount, ratingHistogram, followerCount, likeCount, favoriteCount };
  return Object.assign(row, { hasOwner: row.ownerId !== null, stats });
}

type UniqueColumn = 'id' | 'ownerId' | 'nameKey';

const publisherBy = prepare((db, { value }: { value: number | string }, column: UniqueColumn) =>
  selectPublishers(db).where(column, '=', value),
);

async function findBy(
  db: Reader,
  column: UniqueColumn,
  value: number | string,
): Promise<Publisher | undefined> {
  const row = await publisherBy(db, { value }, column);
  return row && toPublisher(row);
}

export const findPublisher = (db: Reader, id: number): Promise<Publisher | undefined> => findBy(db, 'id', id);
export const findPublisherByOwner = (db: Reader, userId: number): Promise<Publisher | undefined> =>
  findBy(db, 'ownerId', userId);
export const findPublisherByName = (db: Reader, name: string): Promise<Publisher | undefined> =>
  findBy(db, 'nameKey', nameKey(name));

export const findStanding = prepare((db, { id }: { id: number }) =>
  db.selectFrom('publishers').select(['ownerId', 'isPublic']).where('id', '=', id),
);

export const findOwnerId = async (db: Reader, id: number): Promise<number | null> =>
  (await findStanding(db, { id }))?.ownerId ?? null;

export async function findPublicPublisher(db: Reader, id: number): Promise<Publisher | undefined> {
  const publisher = await findPublisher(db, id);
  return publisher?.isPublic ? publisher : undefined;
}

const publicPublishers = prepareSearchable('publisherSearch', (db, _: object, sort: keyof typeof orders) => ({
  table: 'publishers',
  rows: selectPublishers(db),
  matching: isPublic('publishers'),
  order: orders[sort],
}));

export async function listPublicPublishers(
  db: Reader,
  input: ParsedInput<'listPublishers'>,
): Promise<Page<Publisher>> {
  return mapPage(
    await scroll(publicPublishers(db, await readQuery(db, input.keyword), {}, input.sort ?? 'rating'), input),
    toPublisher,
  );
}

function filterPublishers(
  db: Reader,
  { keyword, ids, status, hasOwner }: PublisherFilter,
): SelectQueryBuilder<Tables, 'publishers', BadgedRow> {
  const matches = matchesQuery(
    db,
    'publisherSearch',
    'publishers.id',
    keyword ? parseQuery(keyword) : undefined,
  );
  const matching = allOf(
    isIn('id', ids),
    equals('status', status),
    hasOwner !== undefined && sql`("ownerId" is not null) = ${hasOwner}`,
    keyword && anyOf(matches, contains(db, 'nameKey', nameKey(keyword))),
  );
  return selectPublishers(db).where(matching);
}

export async function listAllPublishers(
  db: Reader,
  input: ParsedInput<'adminListPublishers'>,
): Promise<Page<Publisher>> {
  const order = orderOf(
    'publishers',
    { ...input, sort: input.sort === 'name' ? 'nameKey' : input.sort },
    'desc',
  );
  return mapPage(await readPage(filterPublishers(db, input), order, input), toPublisher);
}

export function readAllPublishers(db: Reader, filter: PublisherFilter): AsyncGenerator<PublisherRow[]> {
  return readInBatches(filterPublishers(db, filter), 'id');
}

export const keysOf = (name: string): Pick<PublisherRow, 'nameKey' | 'nameSkeleton'> => ({
  nameKey: nameKey(name),
  nameSkeleton: skeletonOf(name),
});

async function settle(tx: Writer, publisher: PublisherRow): Promise<PublisherRow> {
  await indexDocuments(tx, publisherSearch, [publisher]);
  await refreshVisibility(tx, 'publishers', 'id', [publisher.id]);
  return publisher;
}

export async function insertPublisher(
  tx: Writer,
  fields: PublisherDetails & { status: PublisherStatus; ownerId: number | null; isOwnerSuspended?: boolean },
): Promise<PublisherRow> {
  const row = {
    ...fields,
    ...keysOf(fields.name),
    createdAt: tx.now,
  };
  return settle(tx, await tx.insertInto('publishers').values(row).returningAll().executeTakeFirstOrThrow());
}

export async function updatePublisher(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['publishers']>,
): Promise<PublisherRow> {
  const isRenamed = changes.name !== undefined && changes.name !== (await findPublisher(tx, id))?.name;
  const update = tx
    .updateTable('publishers')
    .set({ ...changes, ...(changes.name && keysOf(changes.name)) })
    .where('id', '=', id);
  const publisher = await settle(tx, await update.returningAll().executeTakeFirstOrThrow());
  if ('ownerId' in changes || 'website' in changes) await refreshPublisherBadge(tx, id);
  if (isRenamed) await reindexApps(tx, 'publisherId', [id]);
  return publisher;
}

/** Its apps stay, without a publisher, and so may become public. */
export async function deletePublisherRow(tx: Writer, id: number): Promise<void> {
  const apps = await tx
    .updateTable('apps')
    .set((eb) => ({ publisherId: null, verifiedDomain: null, version: eb('version', '+', 1) }))
    .where('publisherId', '=', id)
    .returning(['id', 'isPublic'])
    .execute();
  for (const app of apps) if (!app.isPublic) await refreshVisibility(tx, 'apps', 'id', [app.id]);
  await reindexMovedApps(tx, apps);
  await tx.deleteFrom('publishers').where('id', '=', id).execute();
}

export interface PublisherBriefColumns {
  publisherName: string;
  publisherAvatarUrl: string | null;
}

/** For a table with a `publisherId`. */
export function selectPublisherBrief(
  table: string,
): [AliasedRawBuilder<string, 'publisherName'>, AliasedRawBuilder<string | null, 'publisherAvatarUrl'>] {
  return [
    lookUp<string>(table, 'publishers', 'name').as('publisherName'),
    lookUp<string | null>(table, 'publishers', 'avatarUrl').as('publisherAvatarUrl'),
  ];
}

export function publisherBriefOf(
  row: PublisherBriefColumns & { publisherId: number },
): Result<'getPost'>['publisher'] {
  return { id: row.publisherId, name: row.publisherName, avatarUrl: row.publisherAvatarUrl };
}

export function publisherIsPublic(table: string): RawBuilder<SqlBool> {
  return sql`exists (select 1 from publishers where publishers.id = ${sql.id(table, 'publisherId')} and ${isPublic('publishers')})`;
}
