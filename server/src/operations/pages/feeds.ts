import {
  ApiError,
  type AskAsGuest,
  appListPath,
  categoryLabel,
  type FeedSubject,
  feedPath,
  type Language,
  pagePath,
  readAllPages,
  releasePath,
  textIn,
  translated,
} from '@plaza/shared-api';
import { plainText } from '@plaza/shared-api/markdown';
import type { FastifyInstance } from 'fastify';
import type { GuestCalls } from '../../platform/http/guest-calls';
import { found, notFound } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { chooseLanguage, originOf, sendXml } from './markup';

const ENTRY_COUNT = 50;

interface Entry {
  path: string;
  title: string;
  text: string | null;
  time: string;
  author?: string;
}

interface Feed {
  title: string;
  /** The page that shows the same. */
  path: string;
  entries: Entry[];
}

async function newApps(
  ask: AskAsGuest,
  language: Language,
  scope: { categoryId?: number; publisherId?: number },
): Promise<Entry[]> {
  const { data } = await ask('listApps', { ...scope, sort: 'newest', pageSize: ENTRY_COUNT }, language);
  return data.map((app) => ({
    path: pagePath('app', app.applicationId),
    title: translated(app, 'title', language),
    text: translated(app, 'summary', language),
    time: app.createdAt,
    author: app.publisher?.name,
  }));
}

async function releaseFeed(ask: AskAsGuest, language: Language, id: number): Promise<Feed> {
  const app = await ask('getApp', { id }, language);
  const { data } = await ask('listReleases', { id, pageSize: ENTRY_COUNT }, language);
  const title = translated(app, 'title', language);
  return {
    title: textIn(language, [`${title} 的版本更新`, `Releases of ${title}`]),
    path: pagePath('app', app.applicationId),
    entries: data.map((release) => ({
      path: releasePath(release),
      title: `${title} ${release.version}`,
      text: plainText(translated(release, 'notes', language) ?? ''),
      time: release.releasedAt,
      author: app.publisher?.name,
    })),
  };
}

async function publisherFeed(ask: AskAsGuest, language: Language, id: number): Promise<Feed> {
  const { name } = await ask('getPublisher', { id }, language);
  const { data } = await ask('listPosts', { publisherId: id, pageSize: ENTRY_COUNT }, language);
  const posts = data.map((post) => ({
    path: pagePath('content', post.id),
    title: post.title,
    text: plainText(post.content ?? ''),
    time: post.createdAt,
    author: name,
  }));
  const entries = [...(await newApps(ask, language, { publisherId: id })), ...posts];
  entries.sort((a, b) => b.time.localeCompare(a.time));
  return { title: name, path: pagePath('publisher', id), entries: entries.slice(0, ENTRY_COUNT) };
}

async function readFeed(
  ask: AskAsGuest,
  language: Language,
  { app, publisher, category }: FeedSubject,
): Promise<Feed> {
  if (app) return releaseFeed(ask, language, app);
  if (publisher) return publisherFeed(ask, language, publisher);
  const entries = await newApps(ask, language, { categoryId: category });
  if (!category)
    return {
      title: textIn(language, ['新应用', 'New apps']),
      path: appListPath({ sort: 'newest' }),
      entries,
    };
  const categories = await readAllPages((paging) => ask('listCategories', paging, language));
  const title = categoryLabel(found(categories.find(({ categoryId }) => categoryId === category)), language);
  return { title, path: appListPath({ category }), entries };
}

function subjectOf(query: Record<string, unknown>): FeedSubject {
  const kind = ['app', 'publisher', 'category'].find((name) => name in query);
  if (!kind) return {};
  if (!/^[1-9]\d{0,14}$/.test(String(query[kind]))) throw notFound();
  return { [kind]: Number(query[kind]) };
}

export function registerFeeds(app: FastifyInstance, site: Site, guestCalls: GuestCalls): void {
  app.get<{ Querystring: Record<string, unknown> }>('/feed.xml', async (request, reply) => {
    const [ask, language, origin] = [guestCalls(request), chooseLanguage(reply), originOf(site, request)];
    const subject = subjectOf(request.query);
    const { title, path, entries } = await readFeed(ask, language, subject).catch((error: unknown) => {
      throw error instanceof ApiError && error.status === 404 ? notFound() : error;
    });
    const siteName = (await ask('getSiteBrief', {}, language)).names[language];
    // Loaded on first use, which keeps start-up quick.
    const { generateAtomFeed } = await import('feedsmith');
    const xml = generateAtomFeed({
      id: origin + feedPath(subject),
      xml: { lang: language },
      title: { value: `${title} · ${siteName}` },
      updated: new Date(Math.max(0, ...entries.map(({ time }) => Date.parse(time)))),
      authors: [{ name: siteName }],
      links: [
        { rel: 'self', href: origin + request.url },
        { rel: 'alternate', href: origin + path },
      ],
      entries: entries.map((entry) => ({
        id: origin + entry.path,
        title: { value: entry.title },
        links: [{ rel: 'alternate', href: origin + entry.path }],
        published: new Date(entry.time),
        updated: new Date(entry.time),
        summary: entry.text ? { value: entry.text } : undefined,
        authors: entry.author ? [{ name: entry.author }] : undefined,
      })),
    });
    return sendXml(reply, 'application/atom+xml', xml);
  });
}
