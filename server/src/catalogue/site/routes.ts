import type { Handlers } from '../../platform/http/handler';
import { unavailable } from '../../platform/refusal';
import { findStoreFault, type Site } from '../../platform/site';
import { storeRefusal } from '../../platform/store-faults';
import { readSiteText, taglineOf, updateSiteText } from './site-text';

export function siteRoutes(site: Site, isDemo: boolean): Handlers<'site'> {
  const setUp = { mediaBase: site.settings.mediaBase, channels: [...site.codeSender.channels], isDemo };
  return {
    async getSite({ language }) {
      const text = await readSiteText(site.database.reader);
      return { ...text, ...setUp, name: text.names[language] };
    },
    async getSiteBrief() {
      const text = await readSiteText(site.database.reader);
      return { ...text, ...setUp, tagline: taglineOf(text.about) };
    },
    getSiteText: () => readSiteText(site.database.reader),
    updateSiteText: ({ caller, input }) => updateSiteText(site, caller, input),
    async getHealth() {
      const fault = await findStoreFault(site).catch((error: unknown) => {
        site.log.error({ err: error }, 'the database does not answer');
        throw unavailable();
      });
      if (fault) throw storeRefusal(fault);
      return { status: 'ok' };
    },
  };
}
