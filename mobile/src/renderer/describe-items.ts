import { categoryLabel, type Output, pagePath, toQueryString, translated } from '@plaza/shared-api';
import { excerptOf } from '@plaza/shared-api/markdown';
import type { AggregateRating, Organization, SoftwareApplication } from 'schema-dts';
import { facetName } from '../features/apps/app-filter';
import { FEW_REVIEWS } from '../features/ratings/Reviews';
import { RELEASES_PER_PAGE } from '../features/releases/ReleaseSection';
import { toPage } from '../lib/navigation';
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

/** What the parts of an app's page will ask for. With these at hand, it is drawn once, and not twice. */
const fetchAppLists = (
  { data }: Visit,
  { applicationId: id, latestRelease }: Output<'getApp'>,
): Promise<unknown> =>
  Promise.all([
    data.list('listAppRatings', { id, sort: 'newest', pageSize: FEW_REVIEWS }),
    data.list('listComments', { targetType: 'app', targetId: id }),
    latestRelease && data.list('listReleases', { id, pageSize: RELEASES_PER_PAGE }),
  ]);

export async function describeApp(visit: Visit): Promise<Description> {
  const { data, id, language, origin } = visit;
  const app = await data.call('getApp', { id });
  await fetchAppLists(visit, app);
  const path = pagePath('app', app.applicationId);
  const title = translated(app, 'title', language);
  const category = categoryLabel(app.category, language);
  const text =
    translated(app, 'summary', language) ?? excerptOf(translated(app, 'description', language) ?? '');
  const schema: SoftwareApplication = {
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
    schema,
    // The id of a merged app is answered with the app that it became.
    movedTo: app.applicationId === id ? undefined : path,
  };
}

export async function describePublisher(visit: Visit): Promise<Description> {
  const { data, id, params } = visit;
  const publisher = await data.call('getPublisher', { id });
  const { name, summary, description, avatarUrl, website } = publisher;
  const text = summary ?? excerptOf(description ?? '');
  const page = params.has('tab') ? undefined : toPage(params.get('page'));
  const apps = page ? await data.list('listApps', { publisherId: id, page }) : undefined;
  return {
    title: name,
    text: text || name,
    image: avatarUrl,
    path: pagePath('publisher', id) + toQueryString({ page }),
    feed: { publisher: id },
    schema: {
      ...makerOf(visit, publisher),
      description: text || undefined,
      logo: avatarUrl ? absoluteImage(visit, avatarUrl) : undefined,
      sameAs: website ?? undefined,
      aggregateRating: ratingOf(publisher.stats),
    },
    isMissing: isPastTheEnd(page, apps),
  };
}

export async function describePost(visit: Visit): Promise<Description> {
  const { data, id, origin } = visit;
  const { title, content, images, publisher, createdAt } = await data.call('getPost', { id });
  const path = pagePath('content', id);
  return {
    title,
    text: excerptOf(content ?? '') || title,
    image: images[0],
    isImageLarge: images.length > 0,
    isArticle: true,
    path,
    feed: { publisher: publisher.id },
    schema: {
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
export async function describeUser({ data, id }: Visit): Promise<Description> {
  const { nickname, bio, avatarUrl } = await data.call('getPublicUser', { id });
  return { title: nickname, text: bio, image: avatarUrl };
}
