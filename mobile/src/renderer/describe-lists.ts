import {
  appListPath,
  collectionPath,
  type Output,
  type Page,
  pagePath,
  toQueryString,
  translated,
} from '@plaza/shared-api';
import type { CollectionPage } from 'schema-dts';
import { narrowingOf } from '../features/apps/app-filter';
import { categoryOptions } from '../features/apps/categories';
import { FIRST_SORT, listHeading } from '../features/home/list-heading';
import { useCommonWords } from '../i18n/common';
import { useHomeWords } from '../i18n/home';
import { toPage } from '../lib/navigation';
import type { Description, Visit } from './description';

type App = Output<'listApps'>['data'][number];

const NAMED_APPS = 8;

function listData({ origin, language }: Visit, name: string, apps: readonly App[]): CollectionPage {
  const itemListElement = apps.map((app, index) => ({
    '@type': 'ListItem' as const,
    position: index + 1,
    name: translated(app, 'title', language),
    url: origin + pagePath('app', app.applicationId),
  }));
  return { '@type': 'CollectionPage', name, mainEntity: { '@type': 'ItemList', itemListElement } };
}

function summaryOf({ language }: Visit, title: string, total: number, apps: readonly App[]): string {
  const names = apps.slice(0, NAMED_APPS).map((app) => translated(app, 'title', language));
  return [title, useHomeWords.in(language).appCount(total), names.join(language === 'en' ? ', ' : '、')]
    .filter(Boolean)
    .join(' · ');
}

export const isPastTheEnd = (page: number | undefined, list: Page<unknown> | undefined): boolean =>
  page !== undefined && list?.data.length === 0;

function describeFront({ site, language, origin }: Visit): Description {
  const [name, description] = [site.names[language], site.tagline[language]];
  return {
    title: name,
    path: '/Home',
    feed: {},
    schema: { '@type': 'WebSite', name, description, url: `${origin}/` },
  };
}

export async function describeHome(visit: Visit): Promise<Description> {
  const { data, params, language } = visit;
  const narrowing = narrowingOf(params);
  const { filter, sort } = narrowing;
  const page = toPage(params.get('page'));
  const [categories, list] = await Promise.all([
    data.fetch(categoryOptions),
    data.list('listApps', { ...filter, sort: sort ?? FIRST_SORT, page }),
  ]);
  const criteria = [...Object.values(filter), sort].filter(Boolean);
  if (criteria.length === 0 && !page) return describeFront(visit);

  const { categoryId, ...facets } = filter;
  const category = categories.find((each) => each.categoryId === categoryId);
  const title = listHeading(narrowing, category, language);
  // Filters mix in endless ways, and each mix repeats the apps of the single ones.
  const isWorthFinding = criteria.length <= 1 && list.total > 0;
  return {
    title,
    text: summaryOf(visit, title, list.total, list.data),
    path: isWorthFinding ? appListPath({ category: categoryId, ...facets, sort, page }) : undefined,
    feed: category && { category: categoryId },
    schema: listData(visit, title, list.data),
    isMissing: (categoryId !== undefined && !category) || isPastTheEnd(page, list),
  };
}

export async function describeCollection(visit: Visit): Promise<Description> {
  const { data, id, language } = visit;
  const collection = await data.call('getCollection', { id });
  const title = translated(collection, 'title', language);
  return {
    title,
    text:
      translated(collection, 'summary', language) ??
      summaryOf(visit, title, collection.appCount, collection.apps),
    path: collection.appCount > 0 ? collectionPath(id) : undefined,
    schema: listData(visit, title, collection.apps),
  };
}

export async function describeFind({ data, params, language }: Visit): Promise<Description> {
  const t = useCommonWords.in(language);
  const page = toPage(params.get('page'));
  const view = params.get('view') === 'publishers' ? 'publishers' : undefined;
  const title = view ? t.publishers : t.find;
  if (['q', 'sort', 'feed'].some((name) => params.get(name))) return { title };
  const list = await (view
    ? data.list('listPublishers', { sort: 'rating', page })
    : data.list('listPosts', { following: false, page }));
  return {
    title,
    path: `/Home/find${toQueryString({ view, page })}`,
    schema: { '@type': 'CollectionPage', name: title },
    isMissing: isPastTheEnd(page, list),
  };
}
