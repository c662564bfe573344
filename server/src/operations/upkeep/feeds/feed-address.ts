import type { AppFields } from '../../../platform/database/tables';

/** Each finds the repository at the start of a path, and names its feed of releases. */
const forges: Record<string, { repository: RegExp; feed: string }> = {
  'github.com': {
    repository: /^\/(?!(?:apps|marketplace|orgs|sponsors|topics)\/)[^/]+\/[^/]+/,
    feed: '/releases.atom',
  },
  'codeberg.org': { repository: /^\/[^/]+\/[^/]+/, feed: '/releases.atom' },
  // Groups nest, and `/-/` ends the project's path.
  'gitlab.com': { repository: /^(\/(?!-(\/|$))[^/]+){2,}/, feed: '/-/releases.atom' },
};

export const forgeHosts = Object.keys(forges);

function forgeFeedOf(link: string): string | undefined {
  const { hostname, pathname } = new URL(link);
  const host = hostname.replace(/^www\./, '');
  const forge = Object.hasOwn(forges, host) ? forges[host] : undefined;
  const repository = forge?.repository.exec(pathname)?.[0].replace(/\.git$/, '');
  return repository && `https://${host}${repository}${forge?.feed}`;
}

/** The feed that ops gave, else that of the app's source code or own link on a well-known forge. */
export function feedAddressOf({
  feedUrl,
  links,
  link,
}: Pick<AppFields, 'feedUrl' | 'links' | 'link'>): string | undefined {
  const sources = links.filter(({ kind }) => kind === 'source').map(({ url }) => url);
  return feedUrl ?? [...sources, link].map(forgeFeedOf).find(Boolean);
}
