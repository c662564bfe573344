import { parse } from 'tldts';

/** Hosts on which anyone can get a page. Those that give out subdomains are in the Public Suffix List already. */
const sharedHosts = new Set(
  `github.com gitlab.com gitee.com gitcode.com codeberg.org bitbucket.org sourceforge.net launchpad.net sr.ht
  npmjs.com pypi.org crates.io docker.com flathub.org snapcraft.io f-droid.org google.com apple.com microsoft.com
  mozilla.org huawei.com coolapk.com taptap.cn steampowered.com itch.io qq.com weibo.com zhihu.com bilibili.com
  yuque.com csdn.net x.com twitter.com facebook.com youtube.com t.me medium.com notion.so linktr.ee`.split(
    /\s+/,
  ),
);

/** Null for a shared host, an IP address or a public suffix. A tenant's own name, such as `ada.github.io`, counts. */
export function registeredDomainOf(linkOrHost: string): string | null {
  const { domain } = parse(linkOrHost, { allowPrivateDomains: true });
  return domain && !sharedHosts.has(domain) ? domain : null;
}

export const hostOf = (link: string): string => new URL(link).hostname.replace(/\.$/, '');

/** The first of the domains that the link lies under. */
export function findDomainOver(link: string | null, domains: readonly string[]): string | null {
  if (!link || domains.length === 0) return null;
  const host = hostOf(link);
  const registered = registeredDomainOf(host);
  const isOver = (domain: string): boolean =>
    `.${host}`.endsWith(`.${domain}`) && registeredDomainOf(domain) === registered;
  return (registered && domains.find(isOver)) ?? null;
}

/** Whoever runs only a subdomain can prove just that. */
export function provableDomainsOf(link: string): string[] {
  const registered = registeredDomainOf(hostOf(link));
  return registered ? [...new Set([registered, hostOf(link)])] : [];
}
