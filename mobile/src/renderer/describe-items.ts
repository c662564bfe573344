import { categoryLabel, type Output, pagePath, toQueryString, translated } from '@plaza/shared-api';
import { excerptOf } from '@plaza/shared-api/markdown';
import type { AggregateRating, Organization, SoftwareApplication } from 'schema-dts';
import { facetName } from '../features/apps/app-filter';
import { toPage } from '../lib/navigation';
import { callOptions, listOptions } from '../lib/queries';
import { isPastTheEnd } from './describe-lists';
import { absoluteImage, type Description, type Visit } from './description';

type Rated = Pick<Output<'getApp'>, 'ratingAverage' | 'ratingCount'>;

/** Rounded as the page shows it. */
const ratingOf = ({ ratingAverage, ratingCount }: Rated): AggregateRating | undefined =>
  ratingAverage === null
    ? undefined
    : {
        '@type': 'AggregateRating',
        ratingValue: Number(ratingAverage.toFixed(1)),
        ratingCount,
        bestRating: 5,
        worstRating: 1,
      };

const makerOf = (
  { origin }: Visit,
  { id, name }: { id: number; name: string },
): Exclude<Organization, string> => ({
  '@type': 'Organization',
  name,
  url: origin + pagePath('publisher', id),
});

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export async function describeApp(visit: Visit): Promise<Description> {
  const { client, id, language, origin } = visit;
  const app = await client.fetchQuery(callOptions('getApp', { id }));
  const path = pagePath('app', app.applicationId);
  const title = translated(app, 'title', language);
  const category = categoryLabel(app.category, language);
  const text =
    translated(app, 'summary', language) ?? excerptOf(translated(app, 'description', language) ?? '');
  const data: SoftwareApplication = {
    '@type': 'SoftwareApplication',
    name: title,
    description: text || undefined,
    url: origin + path,
    sameAs: app.link,
    image: app.imageUrl ? absoluteImage(visit, app.imageUrl) : undefined,
    screenshot: unlessEmpty(app.screenshots.map((url) => absoluteImage(visit, url))),
    applicationCategory: category,
    operatingSystem:
      app.platforms.map((each) => facetName('platform', each, language)).join(', ') || undefined,
    keywords: unlessEmpty(app.tags),
    softwareVersion: app.latestRelease?.version,
    publisher: app.publisher ? makerOf(visit, app.publisher) : undefined,
    aggregateRating: ratingOf(app),
    // Only "free" names a price.
    offers: app.pricing === 'free' ? { '@type': 'Offer', price: 0 } : undefined,
  };
  return {
    title,
    text: text || [title, category, new URL(app.link).host].join(' · '),
    image: app.imageUrl ?? app.screenshots[0],
    isImageLarge: !app.imageUrl && app.screenshots.length > 0,
    path,
    feed: { app: id },
    data,
    // The id of a merged app is answered with the app that it became.
    movedTo: app.applicationId === id ? undefined : path,
  };
}

export async function describePublisher(visit: Visit): Promise<Description> {
  const { client, id, params } = visit;
  const publisher = await client.fetchQuery(callOptions('getPublisher', { id }));
  const { name, summary, description, avatarUrl, website } = publisher;
  const text = summary ?? excerptOf(description ?? '');
  const page = params.has('tab') ? undefined : toPage(params.get('page'));
  const apps = page
    ? await client.fetchInfiniteQuery(listOptions('listApps', { publisherId: id, page }))
    : undefined;
  return {
    title: name,
    text: text || name,
    image: avatarUrl,
    path: pagePath('publisher', id) + toQueryString({ page }),
    feed: { publisher: id },
    data: {
      ...makerOf(visit, publisher),
      description: text || undefined,
      logo: avatarUrl ? absoluteImage(visit, avatarUrl) : undefined,
      sameAs: website ?? undefined,
      aggregateRating: ratingOf(publisher.stats),
    },
    isMissing: isPastTheEnd(page, apps?.pages[0]),
  };
}

export async function describePost(visit: Visit): Promise<Description> {
  const { client, id, origin } = visit;
  const { title, content, images, publisher, createdAt } = await client.fetchQuery(
    callOptions('getPost', { id }),
  );
  const path = pagePath('content', id);
  return {
    title,
    text: excerptOf(content ?? '') || title,
    image: images[0],
    isImageLarge: images.length > 0,
    isArticle: true,
    path,
    feed: { publisher: publisher.id },
    data: {
      '@type': 'BlogPosting',
      headline: title,
      url: origin + path,
      image: unlessEmpty(images.map((url) => absoluteImage(visit, url))),
      datePublished: createdAt,
      author: makerOf(visit, publisher),
    },
  };
}

/** People did not sign up to be found by name, so their pages stay out of search engines. */
export async function describeUser({ client, id }: Visit): Promise<Description> {
  const { nickname, bio, avatarUrl } = await client.fetchQuery(callOptions('getPublicUser', { id }));
  return { title: nickname, text: bio, image: avatarUrl };
}
