import type { FacetKind } from './apps/facts';
import { toQueryString } from './client/client';
import type { Language } from './language';

/** The things that have a page of their own in the mobile client. */
export type PageType = 'app' | 'content' | 'publisher' | 'user';

const folders: Record<PageType, string> = {
  app: '/Detail/App',
  content: '/Detail/Content',
  publisher: '/Detail/Publisher',
  user: '/User',
};

export function pagePath(type: PageType, id: number): string {
  return `${folders[type]}/${id}`;
}

/** Opens the page with that comment in view. */
export function commentPath({
  targetType,
  targetId,
  id,
}: {
  targetType: PageType;
  targetId: number;
  id: number;
}): string {
  return `${pagePath(targetType, targetId)}?tab=comments&comment=${id}`;
}

/** Opens the page of what was reviewed, with that review in view. */
export function reviewPath({
  id,
  app,
  publisher,
}: {
  id: number;
  app: { applicationId: number } | null;
  publisher: { id: number } | null;
}): string {
  const page = app ? pagePath('app', app.applicationId) : pagePath('publisher', publisher?.id ?? 0);
  return `${page}?tab=reviews&review=${id}`;
}

/** Opens the app's page with that release in view. */
export function releasePath({ applicationId, id }: { applicationId: number; id: number }): string {
  return `${pagePath('app', applicationId)}?tab=releases&release=${id}`;
}

export const collectionPath = (id: number): string => `/Collection/${id}`;

/** A list's parameters, as its address spells them. An empty one is left out. */
export type ListParams = Partial<
  Record<FacetKind | 'category' | 'verified' | 'sort' | 'page', string | number>
>;

export const appListPath = (params: ListParams): string => `/Home${toQueryString(params)}`;

/** The new apps of the site, of a category or of a publisher; or the releases of an app. */
export type FeedSubject = Partial<Record<'category' | 'publisher' | 'app', number>>;

export const feedPath = (subject: FeedSubject, lang?: Language): string =>
  `/feed.xml${toQueryString({ ...subject, lang })}`;

export const badgePath = (lang: Language): string => `/badge.svg?lang=${lang}`;

export const claimPath = ({
  applicationId,
  publisherId,
}: Partial<Record<'applicationId' | 'publisherId', number | null>>): string =>
  applicationId ? `/Claim?app=${applicationId}` : `/Claim?publisher=${publisherId}`;
