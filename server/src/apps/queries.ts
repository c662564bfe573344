import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { countPublicApps } from '../categories/queries';
import { allOf, equals, isIn } from '../platform/database/conditions';
import type { Reader } from '../platform/database/database';
import { lookUp } from '../platform/database/look-up';
import {
  mapPage,
  type PageRequest,
  readInBatches,
  readPage,
  readScroll,
  type SortKey,
} from '../platform/database/paging';
import type { Tables } from '../platform/database/tables';
import { type PublisherBriefColumns, publisherBriefOf, selectPublisherBrief } from '../publishers/queries';
import { search } from '../search/queries';
import { isPublic } from '../visibility/queries';

export interface AppRow extends Selectable<Tables['apps']>, PublisherBriefColumns {
  categoryName: string;
  categoryAltName: string | null;
  publisherOwnerId: number | null;
}

export type App = AppRow & Result<'adminGetApp'>;
export type AppFilter = Omit<ParsedInput<'exportApps'>, 'format'>;

const newest: SortKey = ['apps.id', 'desc'];
const orders: Record<ParsedInput<'listApps'>['sort'], SortKey[]> = {
  featured: [['apps.displayOrder', 'asc'], newest],
  popular: [['apps.popularity', 'desc'], newest],
  newest: [newest],
};

export function selectApps(db: Reader): SelectQueryBuilder<Tables, 'apps', AppRow> {
  return db
    .selectFrom('apps')
    .selectAll()
    .select(selectPublisherBrief('apps'))
    .select([
      lookUp<string>('apps', 'categories', 'name').as('categoryName'),
      lookUp<string | null>('apps', 'categories', 'altName').as('categoryAltName'),
      lookUp<number | null>('apps', 'publishers', 'ownerId').as('publisherOwnerId'),
    ]);
}

function toApp(row: AppRow): App {
  const { id, categoryId, publisherId } = row;
  return {
    ...row,
    applicationId: id,
    category: { categoryId, name: row.categoryName, altName: row.categoryAltName },
    publisher: publisherId === null ? null : publisherBriefOf({ ...row, publisherId }),
  };
}

export async function findApp(db: Reader, id: number): Promise<App | undefined> {
  const row = await selectApps(db).where('id', '=', id).executeTakeFirst();
  return row && toApp(row);
}

export async function listPublicApps(db: Reader, input: ParsedInput<'listApps'>): Promise<Page<App>> {
  const { keyword, categoryId, publisherId } = input;
  const { matches, ranking } = search(db, 'appSearch', 'apps.id', keyword);
  const matching = allOf(
    matches,
    equals('apps.categoryId', categoryId),
    equals('apps.publisherId', publisherId),
    isPublic('apps'),
  );
  const total = keyword || publisherId ? undefined : await countPublicApps(db, categoryId);
  return mapPage(
    await readScroll(selectApps(db).where(matching), [...ranking, ...orders[input.sort]], input, total),
    toApp,
  );
}

export async function listAppsOfPublisher(
  db: Reader,
  publisherId: number,
  paging: PageRequest,
): Promise<Page<App>> {
  return mapPage(
    await readScroll(selectApps(db).where('publisherId', '=', publisherId), orders.newest, paging),
    toApp,
  );
}

function filterApps(db: Reader, filter: AppFilter): SelectQueryBuilder<Tables, 'apps', AppRow> {
  const matching = allOf(
    search(db, 'appSearch', 'apps.id', filter.keyword).matches,
    isIn('apps.id', filter.ids),
    equals('apps.categoryId', filter.categoryId),
    equals('apps.publisherId', filter.publisherId),
    equals('apps.isActive', filter.isActive),
    equals('apps.moderation', filter.moderation),
  );
  return selectApps(db).where(matching);
}

export async function listAllApps(db: Reader, input: ParsedInput<'adminListApps'>): Promise<Page<App>> {
  const { sort, order = sort ? 'asc' : 'desc' } = input;
  const by = sort === 'title' ? sql`lower(apps.title)` : `apps.${sort === 'applicationId' ? 'id' : sort}`;
  const first: SortKey[] = sort ? [[by, order]] : search(db, 'appSearch', 'apps.id', input.keyword).ranking;
  return mapPage(await readPage(filterApps(db, input), [...first, ['apps.id', order]], input), toApp);
}

export function readAllApps(db: Reader, filter: AppFilter): AsyncGenerator<AppRow[]> {
  return readInBatches(filterApps(db, filter), 'apps.id');
}
