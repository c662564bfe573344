import {
  acceptedLanguage,
  type CallName,
  namedLanguage,
  type PageRequest,
  pagePath,
  type RenderedPage,
} from '@plaza/shared-api';
import { QueryClient } from '@tanstack/react-query';
import { parsePath } from 'react-router-dom';
import { matchOf, preloadPage } from '../app/routes';
import { useCommonWords } from '../i18n/common';
import { toId } from '../lib/navigation';
import { PROFILE_KEY } from '../lib/profile-query';
import { SERVED_ID, type Served } from '../lib/served';
import { siteOptions } from '../lib/site';
import type { Description, Visit } from './description';
import { draw, keepRefusal } from './draw';
import { headOf, jsonScript } from './head';
import { publicPages } from './public-pages';

// The server's way into the client. It knows no one's sign-in, so every page is a guest's.

/** Two routes only lead to another, whose page is drawn at once. */
function destinationOf(pathname: string): string {
  const postId = toId(/^\/detail\/(\d+)\/?$/i.exec(pathname)?.[1]);
  return postId ? pagePath('content', postId) : pathname === '/' ? '/Home' : pathname;
}

const chosen = ({ headers }: PageRequest, preference: string): string | undefined =>
  new RegExp(`(?:^|; *)plaza_${preference}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1];

function createQueryClient(ask: (name: CallName, input: unknown) => Promise<unknown>): QueryClient {
  const forever = Number.POSITIVE_INFINITY;
  const client = new QueryClient({
    defaultOptions: {
      queries: { meta: { ask }, retry: false, retryOnMount: false, staleTime: forever, gcTime: forever },
    },
  });
  client.setQueryData(PROFILE_KEY, null);
  return client;
}

/** Undefined for a page that only the browser draws: someone's own, or Home's search, whose results load apart. */
async function describe(visit: Visit, match: ReturnType<typeof matchOf>): Promise<Description | undefined> {
  const hasBadId = match?.params.id !== undefined && !visit.id;
  const name = !match || hasBadId ? 'missing' : (match.route.id ?? '');
  if (name === 'home' && visit.params.get('q')) return undefined;
  return publicPages[name]?.(visit).catch((error: unknown) => {
    const t = useCommonWords.in(visit.language);
    return keepRefusal(error).status === 404 ? { title: t.gone, isMissing: true } : { title: t.failed };
  });
}

function dataOf(client: QueryClient): Served['queries'] {
  return client.getQueriesData({}).filter(([[name], data]) => data !== undefined && name !== PROFILE_KEY[0]);
}

export async function renderPage(request: PageRequest): Promise<RenderedPage> {
  const { pathname: asked = '/', search = '' } = parsePath(request.url);
  const pathname = destinationOf(asked);
  const params = new URLSearchParams(search);
  const language =
    namedLanguage(params.get('lang')) ??
    namedLanguage(chosen(request, 'language')) ??
    acceptedLanguage(request.headers['accept-language']);
  const client = createQueryClient((name, input) => request.ask(name, (input ?? {}) as never, language));
  const match = matchOf(pathname);
  const site = await client.fetchQuery(siteOptions);
  const visit = { client, origin: request.origin, language, site, params, id: toId(match?.params.id) ?? 0 };

  const description = await describe(visit, match);
  // The query stays, since it may point at a review or a comment.
  if (description?.movedTo) return { movedTo: description.movedTo + search };
  if (description) await preloadPage(match);
  const body = description && (await draw(client, pathname + search, language));

  const hasFailure = client
    .getQueryCache()
    .getAll()
    .some(({ state }) => state.status === 'error');
  const shows = !description ? 'placeholder' : hasFailure ? 'failure' : 'page';
  const served: Served = { pathname, language, shows, queries: dataOf(client) };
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
