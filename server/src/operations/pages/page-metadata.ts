import { imageUrl, type Language, pagePath, REFERENCE_VIEWPORT_WIDTH } from '@plaza/shared-api';
import { findSurvivorId } from '../../catalogue/apps/merged-queries';
import type { PublicTarget } from '../../catalogue/page-queries';
import { pageKinds, pageTypes } from '../../catalogue/page-queries';
import { readSiteText } from '../../catalogue/site/site-text';
import type { Reader } from '../../platform/database/database';
import type { RenderPage } from '../../platform/http/clients';
import { languageOf } from '../../platform/http/language';
import type { Site } from '../../platform/site';
import { excerptOf, type LinkPreview } from '../../services/descriptions/content-kind';
import { escapeMarkup, originOf } from './markup';

const DETAIL_PAGE = new RegExp(`^/detail/(?:(${pageTypes.join('|')})/)?([^/]+)/?$`, 'i');
const MAX_DESCRIPTION_LENGTH = 200;

async function findSubject(
  db: Reader,
  type: string,
  written: string,
  language: Language,
): Promise<LinkPreview | undefined> {
  if (!/^\d{1,15}$/.test(written)) return undefined;
  const content = await pageKinds[type as PublicTarget['targetType']].find(db, Number(written));
  return content?.audience === 'everyone' ? content.preview(language) : undefined;
}

async function describe(
  site: Site,
  path: string,
  origin: string,
  language: Language,
): Promise<{ head: string; status: number }> {
  const db = site.database.reader;
  const { names, about, logoUrl } = await readSiteText(db);
  const [isDetail, kind = 'content', id = ''] = DETAIL_PAGE.exec(path) ?? [];
  const subject = isDetail ? await findSubject(db, kind.toLowerCase(), id, language) : undefined;

  const description = [...(subject?.description ?? excerptOf(about[language]) ?? '').replace(/\s+/g, ' ')]
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .join('');
  const image = subject?.image ?? logoUrl;
  const context = { mediaBase: site.settings.mediaBase || origin, viewportWidth: REFERENCE_VIEWPORT_WIDTH };
  const openGraph = {
    title: subject?.title ?? names[language],
    description,
    site_name: names[language],
    url: origin + path,
    image: image ? imageUrl(image, 'largeContent', context) : `${origin}/icons/icon-512.png`,
  };
  const head = [
    `<title>${escapeMarkup(subject ? `${subject.title} · ${names[language]}` : names[language])}</title>`,
    `<meta name="description" content="${escapeMarkup(description)}">`,
    ...Object.entries(openGraph).map(
      ([property, content]) => `<meta property="og:${property}" content="${escapeMarkup(content)}">`,
    ),
  ];
  return { head: head.join('\n'), status: isDetail && !subject ? 404 : 200 };
}

/** Where the page of a merged app is now. The query stays, since it may point at a review or a comment. */
async function findNewAddress(db: Reader, url: string): Promise<string | undefined> {
  const [, formerId, query = ''] = /^\/detail\/app\/(\d{1,15})\/?(\?.*)?$/i.exec(url) ?? [];
  const survivorId = formerId && (await findSurvivorId(db, Number(formerId)));
  return survivorId ? pagePath('app', survivorId) + query : undefined;
}

/** Link previews and search engines run no script, so the server puts a page's subject into its HTML. */
export function createPageRenderer(site: Site): RenderPage {
  return async (html, request) => {
    try {
      const { head, status } = await describe(
        site,
        request.url.split('?')[0] ?? '',
        originOf(site, request),
        languageOf(request),
      );
      const movedTo = status === 404 && (await findNewAddress(site.database.reader, request.url));
      if (movedTo) return { movedTo };
      // A function, because `$&` in a replacement text would be expanded.
      return { html: html.replace(/<title>.*?<\/title>/, () => head), status };
    } catch (error) {
      // The client still loads, and tells the reader that the site is down.
      request.log.error({ err: error }, 'a page could not be described');
      return { html, status: 503 };
    }
  };
}
