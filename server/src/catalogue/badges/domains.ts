import { parse } from 'tldts';

/** Hosts on which anyone can get a page. Those that give out subdomains are in the Public Suffix List already. */
const sharedHosts = `github.com gitlab.com gitee.com gitcode.com codeberg.org bitbucket.org sourceforge.net
  launchpad.net sr.ht flathub.org snapcraft.io f-droid.org coolapk.com taptap.cn itch.io store.steampowered.com
  play.google.com sites.google.com docs.google.com drive.google.com chromewebstore.google.com apps.apple.com
  apps.microsoft.com addons.mozilla.org appgallery.huawei.com mp.weixin.qq.com weibo.com zhihu.com bilibili.com
  yuque.com csdn.net x.com twitter.com facebook.com youtube.com t.me medium.com notion.so linktr.ee`.split(
  /\s+/,
);

const liesUnder = (host: string, domain: string): boolean => `.${host}`.endsWith(`.${domain}`);

/** Null for a shared host, an IP address or a public suffix. A tenant's own name, such as `example.github.io`, counts. */
export function registeredDomainOf(linkOrHost: string): string | null {
  const { domain, hostname } = parse(linkOrHost, { allowPrivateDomains: true });
  return hostname && !sharedHosts.some((shared) => liesUnder(hostname, shared)) ? domain : null;
}

export const hostOf = (link: string): string => new URL(link).hostname.replace(/\.$/, '');

/** The first of the domains that the link lies under. */
export function findDomainOver(link: string | null, domains: readonly string[]): string | null {
  if (!link || domains.length === 0) return null;
  const host = hostOf(link);
  const registered = registeredDomainOf(host);
  const isOver = (domain: string): boolean =>
    liesUnder(host, domain) && registeredDomainOf(domain) === registered;
  return (registered && domains.find(isOver)) ?? null;
}

/** Whoever runs only a subdomain can prove just that. */
export function provableDomainsOf(link: string): string[] {
  const registered = registeredDomainOf(hostOf(link));
  return registered ? [...new Set([registered, hostOf(link)])] : [];
}
