import type { AppSort, Page, ParsedInput } from '@plaza/shared-api';
import { sql } from 'kysely';
import { allOf, equals } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import type { Listing, PageId } from '../../platform/database/listing';
import { mapPage } from '../../platform/database/paging';
import { prepare, requireRow } from '../../platform/database/prepared';
import { type SortKey, scroll } from '../../platform/database/scrolling';
import { hasManyHits } from '../../services/search/narrowed-queries';
import { matchTextOf, prepareSearchable } from '../../services/search/ranked-queries';
import { readQuery } from '../../services/search/read-query';
import { isPublic, selectHiddenApps, selectPublic } from '../../services/visibility/queries';
import { isVerified } from '../badges/queries';
import { countPublicApps, sizeUpCategory, withSubcategories } from '../categories/queries';
import { chosenFacets } from '../facets/values';
import { ratingScore } from '../rating-queries';

const newest: SortKey = ['apps.id', 'desc'];
const orders: Record<AppSort, SortKey[]> = {
  featured: [['apps.displayOrder', 'asc'], newest],
  popular: [['apps.popularity', 'desc'], newest],
  rating: [[ratingScore, 'desc'], newest],
  updated: [['apps.lastReleasedAt', 'desc'], newest],
  newest: [newest],
};

interface Scope {
  categoryId?: number;
  /** In place of `categoryId`, for one with subcategories. No index holds those in one order. */
  parentId?: number;
  publisherId?: number;
}

/** Each is prepared by itself. */
type Variant = AppSort | `${AppSort} verified`;

const publicApps = prepareSearchable(
  'appSearch',
  (_, scope: Scope, variant: Variant): Listing<PageId> => ({
    table: 'apps',
    narrowIndex: 'apps_narrow',
    among: scope.parentId ? [{ column: 'categoryId', ids: withSubcategories(scope.parentId) }] : [],
    matching: allOf(
      equals('apps.categoryId', scope.categoryId),
      equals('apps.publisherId', scope.publisherId),
      variant.endsWith(' verified') && isVerified,
      isPublic('apps'),
    ),
    order: orders[variant.split(' ')[0] as AppSort],
  }),
);

const publicHitCount = prepare((db, { matchText }: { matchText: string }, hits: 'few' | 'many') => {
  const matches = db.dialect.selectMatches('appSearch', matchText);
  const ids =
    hits === 'many' ? db.dialect.except(matches, selectHiddenApps(db)) : selectPublic(db, 'apps', matches);
  return db.selectFrom(sql`(${ids})`.as('wanted')).select(sql<number>`count(*)`.as('total'));
});

export async function listPublicAppIds(db: Reader, input: ParsedInput<'listApps'>): Promise<Page<number>> {
  const { categoryId, publisherId, verified, sort } = input;
  const query = await readQuery(db, input.keyword);
  const facts = chosenFacets(input).map(({ token }) => token);
  const size = categoryId === undefined ? undefined : await sizeUpCategory(db, categoryId);
  const scope = { [size?.hasSubcategories ? 'parentId' : 'categoryId']: categoryId, publisherId };
  const apps = publicApps(db, query, scope, verified ? `${sort} verified` : sort, facts);
  async function count(): Promise<number> {
    if (verified) return apps.count();
    if (!query && facts.length === 0 && !publisherId) return size?.appCount ?? countPublicApps(db);
    if (publisherId || categoryId) return apps.count();
    const matchText = matchTextOf(db, query?.anywhere, facts);
    // Asking would cost a search as much as counting does.
    const hits = !query && (await hasManyHits(db, 'appSearch', matchText)) ? 'many' : 'few';
    return requireRow(await publicHitCount(db, { matchText }, hits)).total;
  }
  return mapPage(await scroll({ ...apps, count }, input), ({ pageId }) => pageId);
}
