import { type FeedSubject, type ImagePreset, imageUrl, type Language } from '@plaza/shared-api';
import type { Thing } from 'schema-dts';
import { imageContext, type Site } from '../lib/site';
import type { PageData } from './page-data';

/** One request for a page. What is fetched through `data` is then there for the page too. */
export interface Visit {
  data: PageData;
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
  /** schema.org data. It may claim only what the page shows. */
  schema?: Exclude<Thing, string>;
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
