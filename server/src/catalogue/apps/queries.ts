import type { Page, ParsedInput } from '@plaza/shared-api';
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { prepareById } from '../../platform/database/by-id';
import { allOf, equals, isIn } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { mapPage, readInBatches, readPage, readScroll } from '../../platform/database/paging';
import type { Direction, PageRequest, SortKey } from '../../platform/database/scrolling';
import { scroll } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import { matchesQuery, prepareSearchable } from '../../services/search/ranked-queries';
import { readQuery } from '../../services/search/read-query';
import { chosenFacets } from '../facets/values';
import { selectPublisherBrief } from '../publishers/queries';
import { suffersFrom } from './health-queries';
import { type App, type AppRow, type CardRow, cardColumns, type LookedUp, toApp } from './shapes';

export type AppFilter = Omit<ParsedInput<'exportApps'>, 'format'>;

function selectLookedUp(db: Reader): SelectQueryBuilder<Tables, 'apps', LookedUp> {
  return db
    .selectFrom('apps')
    .select(selectPublisherBrief('apps'))
    .select([
      lookUp<string>('apps', 'categories', 'name').as('categoryName'),
      lookUp<string | null>('apps', 'categories', 'altName').as('categoryAltName'),
      lookUp<number | null>('apps', 'categories', 'parentId').as('categoryParentId'),
      lookUp<string | null>('apps', 'releases', 'version').as('latestVersion'),
    ]);
}

export const selectCards = (db: Reader): SelectQueryBuilder<Tables, 'apps', CardRow> =>
  selectLookedUp(db).select(cardColumns);

export function selectApps(db: Reader): SelectQueryBuilder<Tables, 'apps', AppRow> {
  return selectLookedUp(db)
    .selectAll('apps')
    .select([
      lookUp<number | null>('apps', 'publishers', 'ownerId').as('publisherOwnerId'),
      lookUp<string | null>('apps', 'releases', 'notes').as('releaseNotes'),
      lookUp<string | null>('apps', 'releases', 'notesZh').as('releaseNotesZh'),
      lookUp<string | null>('apps', 'releases', 'notesEn').as('releaseNotesEn'),
    ]);
}

const appById = prepareById((db, isWanted) => selectApps(db).where(isWanted));

export async function findApp(db: Reader, id: number): Promise<App | undefined> {
  const row = await appById(db, id);
  return row && toApp(row);
}

export async function findPublicApp(db: Reader, id: number): Promise<App | undefined> {
  const app = await findApp(db, id);
  return app?.isPublic ? app : undefined;
}

type Filter = Pick<AppFilter, 'ids' | 'categoryId' | 'publisherId' | 'isActive' | 'moderation'>;

function matchesFilter({ ids, categoryId, publisherId, isActive, moderation }: Filter): RawBuilder<SqlBool> {
  return allOf(
    isIn('apps.id', ids),
    equals('apps.categoryId', categoryId),
    equals('apps.publisherId', publisherId),
    equals('apps.isActive', isActive),
    equals('apps.moderation', moderation),
  );
}

export async function listAppsOfPublisher(
  db: Reader,
  publisherId: number,
  paging: PageRequest,
): Promise<Page<App>> {
  return mapPage(
    await readScroll(selectApps(db).where('publisherId', '=', publisherId), [['apps.id', 'desc']], paging),
    toApp,
  );
}

const factsOf = (filter: AppFilter): string[] => chosenFacets(filter).map(({ token }) => token);

export async function matchesSearch(db: Reader, filter: AppFilter): Promise<RawBuilder<SqlBool>> {
  return allOf(
    matchesQuery(db, 'appSearch', 'apps.id', await readQuery(db, filter.keyword), factsOf(filter)),
    matchesFilter(filter),
    filter.health && suffersFrom(db, filter.health),
  );
}

const allApps = prepareSearchable('appSearch', (db, filter: Filter, order: Direction) => ({
  table: 'apps',
  narrowIndex: 'apps_narrow',
  rows: selectApps(db),
  matching: matchesFilter(filter),
  order: [['apps.id', order]],
}));

/** Without a `sort`, the best matches come first, and then the newest. */
export async function listAllApps(db: Reader, input: ParsedInput<'adminListApps'>): Promise<Page<App>> {
  const { keyword, ids, categoryId, publisherId, isActive, moderation, health } = input;
  // The ranked list is built once, and so cannot hold a health filter.
  const { sort, order } =
    health && !input.sort ? { sort: 'applicationId', order: input.order ?? 'desc' } : input;
  if (!sort)
    return mapPage(
      await scroll(
        allApps(
          db,
          await readQuery(db, keyword),
          { ids, categoryId, publisherId, isActive, moderation },
          order ?? 'desc',
          factsOf(input),
        ),
        input,
      ),
      toApp,
    );
  const by = sort === 'title' ? sql`lower(apps.title)` : `apps.${sort === 'applicationId' ? 'id' : sort}`;
  const keys = [by, 'apps.id'].map((key): SortKey => [key, order ?? 'asc']);
  // Ids first, because PostgreSQL would look up the names of every row that a deep page skips.
  const page = await readPage(
    db
      .selectFrom('apps')
      .select('id')
      .where(await matchesSearch(db, input)),
    keys,
    input,
  );
  const pageIds = page.data.map(({ id }) => id);
  const rows = await selectApps(db)
    .where(allOf(isIn('id', pageIds)))
    .execute();
  return { ...page, data: rows.sort((a, b) => pageIds.indexOf(a.id) - pageIds.indexOf(b.id)).map(toApp) };
}

export async function* readAllApps(
  db: Reader,
  filter: AppFilter,
): AsyncGenerator<(AppRow & { parentName: string | null })[]> {
  const parentName = sql<
    string | null
  >`(select name from categories as parent where parent.id = ${lookUp('apps', 'categories', 'parentId')})`;
  yield* readInBatches(
    selectApps(db)
      .select(parentName.as('parentName'))
      .where(await matchesSearch(db, filter)),
    'apps.id',
  );
}

/** Apps that stay, such as imported ones, but show an image of this user's. */
export async function listAppsShowingUploadsOf(
  db: Reader,
  userId: number,
): Promise<{ appId: number; key: string }[]> {
  const uses = db
    .selectFrom('imageUses')
    .innerJoin('uploads', 'uploads.id', 'uploadId')
    .select(['appId', 'key']);
  return uses
    .where('uploads.userId', '=', userId)
    .where('appId', 'is not', null)
    .$narrowType<{ appId: number }>()
    .execute();
}
