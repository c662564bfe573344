import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { allOf, equals, isIn } from '../platform/database/conditions';
import type { Reader } from '../platform/database/database';
import { mapPage, type PageRequest, readPage, readScroll, type SortKey } from '../platform/database/paging';
import type { Tables } from '../platform/database/tables';
import { search } from '../search/queries';
import { isPublicApp } from '../visibility/queries';

interface AppRow extends Selectable<Tables['apps']> {
  categoryName: string;
  categoryAltName: string | null;
  publisherName: string | null;
  publisherAvatarUrl: string | null;
  publisherOwnerId: number | null;
  isPublic: boolean;
}

export type App = AppRow & Result<'adminGetApp'>;

const orders: Record<ParsedInput<'listApps'>['sort'], SortKey[]> = {
  featured: [
    ['apps.displayOrder', 'asc'],
    ['apps.id', 'desc'],
  ],
  newest: [['apps.id', 'desc']],
};

/** Subqueries and not joins, so that counting a list reads `apps` alone. */
function selectApps(db: Reader): SelectQueryBuilder<Tables, 'apps', AppRow> {
  return db
    .selectFrom('apps')
    .selectAll()
    .select((eb) => {
      const category = eb.selectFrom('categories').whereRef('categories.id', '=', 'apps.categoryId');
      const publisher = eb.selectFrom('publishers').whereRef('publishers.id', '=', 'apps.publisherId');
      return [
        category.select('name').$asScalar().$notNull().as('categoryName'),
        category.select('altName').as('categoryAltName'),
        publisher.select('name').as('publisherName'),
        publisher.select('avatarUrl').as('publisherAvatarUrl'),
        publisher.select('ownerId').as('publisherOwnerId'),
        sql<boolean>`${isPublicApp}`.as('isPublic'),
      ];
    });
}

function toApp(row: AppRow): App {
  const { id, categoryId, publisherId, publisherName } = row;
  return {
    ...row,
    applicationId: id,
    category: { categoryId, name: row.categoryName, altName: row.categoryAltName },
    publisher:
      publisherId && publisherName
        ? { id: publisherId, name: publisherName, avatarUrl: row.publisherAvatarUrl }
        : null,
  };
}

export async function findApp(db: Reader, id: number): Promise<App | undefined> {
  const row = await selectApps(db).where('id', '=', id).executeTakeFirst();
  return row && toApp(row);
}

export async function listPublicApps(db: Reader, input: ParsedInput<'listApps'>): Promise<Page<App>> {
  const { matches, ranking } = search(db, 'appSearch', 'apps.id', input.keyword);
  const matching = allOf(
    matches,
    equals('apps.categoryId', input.categoryId),
    equals('apps.publisherId', input.publisherId),
    isPublicApp,
  );
  return mapPage(
    await readScroll(selectApps(db).where(matching), [...ranking, ...orders[input.sort]], input),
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

export async function listAllApps(db: Reader, input: ParsedInput<'adminListApps'>): Promise<Page<App>> {
  const { sort, order = sort ? 'asc' : 'desc' } = input;
  const { matches, ranking } = search(db, 'appSearch', 'apps.id', input.keyword);
  const matching = allOf(
    matches,
    isIn('apps.id', input.ids),
    equals('apps.categoryId', input.categoryId),
    equals('apps.publisherId', input.publisherId),
    equals('apps.isActive', input.isActive),
  );
  const by = sort === 'title' ? sql`lower(apps.title)` : `apps.${sort === 'applicationId' ? 'id' : sort}`;
  const first: SortKey[] = sort ? [[by, order]] : ranking;
  return mapPage(
    await readPage(selectApps(db).where(matching), [...first, ['apps.id', order]], input),
    toApp,
  );
}
