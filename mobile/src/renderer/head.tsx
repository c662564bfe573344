import {
  accentStylePath,
  feedPath,
  iconPath,
  type Language,
  languages,
  namedLanguage,
} from '@plaza/shared-api';
import { shortened } from '@plaza/shared-api/markdown';
import { renderToStaticMarkup } from 'react-dom/server';
import { documentTitle } from '../ui/Page';
import { absoluteImage, type Description, type Visit } from './description';

const LOCALES: Record<Language, string> = { 'zh-CN': 'zh_CN', en: 'en_GB' };

/** The client takes these away when it moves on to another page. */
const FIRST_PAGE = { 'data-first-page': '' };

/** No text can end the element or open a comment in it, because none keeps its `<`. */
export const jsonScript = (attributes: string, value: unknown): string =>
  `<script ${attributes}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

export function headOf(visit: Visit, page: Description): string {
  const { origin, language, site, params } = visit;
  const siteName = site.names[language];
  const path = page.isMissing ? undefined : page.path;
  const addressIn = (named: Language | undefined): string =>
    origin + path + (named ? `${path?.includes('?') ? '&' : '?'}lang=${named}` : '');
  const canonical = path && addressIn(namedLanguage(params.get('lang')));
  const description = shortened(page.text || site.tagline[language]);
  const openGraph = {
    type: page.isArticle ? 'article' : 'website',
    title: page.title,
    description,
    site_name: siteName,
    locale: LOCALES[language],
    url: canonical,
    image: page.image
      ? absoluteImage(visit, page.image)
      : new URL(iconPath('icon-512.png', site), origin).href,
  };
  const tags = renderToStaticMarkup(
    <>
      <title>{documentTitle(page.title, siteName)}</title>
      <meta name="description" content={description} {...FIRST_PAGE} />
      {canonical ? (
        <>
          <link rel="canonical" href={canonical} {...FIRST_PAGE} />
          {[...languages, undefined].map((each) => (
            <link
              key={String(each)}
              rel="alternate"
              hrefLang={each ?? 'x-default'}
              href={addressIn(each)}
              {...FIRST_PAGE}
            />
          ))}
        </>
      ) : (
        <meta name="robots" content="noindex" {...FIRST_PAGE} />
      )}
      {Object.entries(openGraph).map(
        ([name, content]) =>
          content && <meta key={name} property={`og:${name}`} content={content} {...FIRST_PAGE} />,
      )}
      <meta name="twitter:card" content={page.isImageLarge ? 'summary_large_image' : 'summary'} />
      {page.feed && (
        <link
          rel="alternate"
          type="application/atom+xml"
          title={page.title}
          href={origin + feedPath(page.feed, language)}
          {...FIRST_PAGE}
        />
      )}
      <link rel="icon" href={iconPath(site.logoUrl ? 'icon-192.png' : 'icon.svg', site)} />
      <link rel="apple-touch-icon" href={iconPath('maskable-512.png', site)} />
      {site.accentColor && <link rel="stylesheet" href={accentStylePath(site.accentColor)} />}
    </>,
  );
  if (!path || !page.schema) return tags;
  return (
    tags +
    jsonScript('type="application/ld+json" data-first-page', {
      '@context': 'https://schema.org',
      ...page.schema,
    })
  );
}
