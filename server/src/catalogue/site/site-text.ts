import type { Language, Localized, ParsedInput, Result } from '@plaza/shared-api';
import { excerptOf } from '@plaza/shared-api/markdown';
import type { StaffCaller } from '../../platform/caller';
import type { Reader } from '../../platform/database/database';
import { checkVersion } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit, difference } from '../../services/audit/audit';
import { attachImages } from '../../services/files/attach';
import * as defaults from './default-text';
import { findSiteText, putSiteText, SITE_TEXT_ID } from './queries';

type SiteText = Result<'getSiteText'>;

/** An About text that nobody has reworded follows the site's name. It is stored under the default name. */
function renamed(about: Localized, from: Localized, to: Localized): Localized {
  const inLanguage = (language: Language): string =>
    about[language] === defaults.aboutOf(from)[language] ? defaults.aboutOf(to)[language] : about[language];
  return { 'zh-CN': inLanguage('zh-CN'), en: inLanguage('en') };
}

/** The first paragraph of the About text that is not a heading. */
export function taglineOf(about: Localized): Localized {
  const first = (text: string): string =>
    excerptOf(
      text
        .replace(/^#+ .*/gm, '')
        .trim()
        .split('\n\n')[0] || text,
    );
  return { 'zh-CN': first(about['zh-CN']), en: first(about.en) };
}

const untouched: Omit<SiteText, 'version'> = {
  names: defaults.names,
  about: defaults.aboutOf(defaults.names),
  privacyPolicy: defaults.privacyPolicy,
  userAgreement: defaults.userAgreement,
  logoUrl: null,
  accentColor: null,
  footerLinks: [],
  supportContact: null,
  filingNumber: null,
};

export async function readSiteText(db: Reader): Promise<SiteText> {
  const stored = await findSiteText(db);
  const text = { ...untouched, ...stored?.fields };
  return { ...text, about: renamed(text.about, defaults.names, text.names), version: stored?.version ?? 0 };
}

export function updateSiteText(
  site: Site,
  caller: StaffCaller,
  { version, ...changes }: ParsedInput<'updateSiteText'>,
): Promise<SiteText> {
  return site.database.write(async (tx) => {
    const current = await readSiteText(tx);
    const next = { ...current, ...changes, version: current.version + 1 };
    const changed = difference(current, next, Object.keys(changes) as (keyof SiteText)[]);
    const about = changes.about && { about: renamed(changes.about, current.names, defaults.names) };
    await putSiteText(tx, { ...(await findSiteText(tx))?.fields, ...changed.after, ...about }, next.version);
    await attachImages(tx, { siteTextId: SITE_TEXT_ID }, { logoUrl: next.logoUrl }, { caller });
    checkVersion(version, current.version);
    await audit(tx, caller, { action: 'site.update', targetId: null, ...changed });
    return readSiteText(tx);
  });
}
