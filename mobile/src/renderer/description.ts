import { type FeedSubject, type ImagePreset, imageUrl, type Language } from '@plaza/shared-api';
import type { QueryClient } from '@tanstack/react-query';
import type { Thing } from 'schema-dts';
import { imageContext, type Site } from '../lib/site';

/** One request for a page. What is fetched through `client` is then there for the page too. */
export interface Visit {
  client: QueryClient;
  origin: string;
  language: Language;
  site: Site;
  params: URLSearchParams;
  /** The route's `:id`, or 0. */
  id: number;
}

/** What search engines and link previews learn of a page. */
export interface Description {
  title: string;
  text?: string | null;
  image?: string | null;
  isImageLarge?: boolean;
  isArticle?: boolean;
  /** The canonical path. Without one, the page stays out of search engines. */
  path?: string;
  feed?: FeedSubject;
  /** It may claim only what the page shows. */
  data?: Exclude<Thing, string>;
  isMissing?: boolean;
  movedTo?: string;
}

export function absoluteImage(
  { site, origin }: Visit,
  url: string,
  preset: ImagePreset = 'largeContent',
): string {
  return imageUrl(url, preset, imageContext(site.mediaBase || origin, true));
}
