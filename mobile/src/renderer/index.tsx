import {
  acceptedLanguage,
  namedLanguage,
  type PageRequest,
  pagePath,
  type RenderedPage,
} from '@plaza/shared-api';
import { parsePath } from 'react-router-dom';
import { matchOf, preloadPage } from '../app/routes';
import { useCommonWords } from '../i18n/common';
import { toId } from '../lib/navigation';
import { SERVED_ID, type Served } from '../lib/served';
import { siteOptions } from '../lib/site';
import type { Description, Visit } from './description';
import { draw } from './draw';
import { headOf, jsonScript } from './head';
import { createPageData, keepRefusal } from './page-data';
import { publicPages } from './public-pages';

// The server's way into the client. It knows no one's sign-in, so every page is a guest's.

/** Two routes only lead to another, whose page is drawn at once. */
function destinationOf(pathname: string): string {
  const postId = toId(/^\/detail\/(\d+)\/?$/i.exec(pathname)?.[1]);
  return postId ? pagePath('content', postId) : pathname === '/' ? '/Home' : pathname;
}

const chosen = ({ headers }: PageRequest, preference: string): string | undefined =>
  new RegExp(`(?:^|; *)plaza_${preference}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1];

/** Undefined for a page that only the browser draws: someone's own, or Home's search, whose results load apart. */
async function describe(visit: Visit, match: ReturnType<typeof matchOf>): Promise<Description | undefined> {
  const hasBadId = match?.params.id !== undefined && !visit.id;
  const name = !match || hasBadId ? 'missing' : (match.route.id ?? '');
  if (name === 'home' && visit.params.get('q')) return undefined;
  if (name === 'find' && visit.params.get('feed') === 'following') return undefined;
  return publicPages[name]?.(visit).catch((error: unknown) => {
    const t = useCommonWords.in(visit.language);
    return keepRefusal(error).status === 404 ? { title: t.gone, isMissing: true } : { title: t.failed };
  });
}

export async function renderPage(request: PageRequest): Promise<RenderedPage> {
  const { pathname: asked = '/', search = '' } = parsePath(request.url);
  const pathname = destinationOf(asked);
  const params = new URLSearchParams(search);
  const language =
    namedLanguage(params.get('lang')) ??
    namedLanguage(chosen(request, 'language')) ??
    acceptedLanguage(request.headers['accept-language']);
  const data = createPageData((name, input) => request.ask(name, (input ?? {}) as never, language));
  const match = matchOf(pathname);
  const site = await data.fetch(siteOptions);
  const visit = { data, origin: request.origin, language, site, params, id: toId(match?.params.id) ?? 0 };

  const description = await describe(visit, match);
  // The query stays, since it may point at a review or a comment.
  if (description?.movedTo) return { movedTo: description.movedTo + search };
  if (description) await preloadPage(match);
  const body = description && (await draw(data, pathname + search, language));

  const shows = !description ? 'placeholder' : data.hasFailure() ? 'failure' : 'page';
  const served: Served = { pathname, language, shows, queries: data.toServe() };
  // By functions, because `$&` in a replacement text would be expanded.
  const html = request.shell
    .replace(
      /<html[^>]*>/,
      () => `<html lang="${language}" data-theme="${chosen(request, 'theme') ?? 'system'}">`,
    )
    .replace(/<title>.*<\/title>/, () => headOf(visit, description ?? { title: site.names[language] }))
    .replace(
      /<div id="root">(.*)<\/div>/,
      (_, placeholder: string) =>
        `<div id="root">${body ?? placeholder}</div>${jsonScript(`type="application/json" id="${SERVED_ID}"`, served)}`,
    );
  return { status: description?.isMissing ? 404 : 200, html };
}
