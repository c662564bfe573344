import type { Handlers } from '../platform/http/handler';
import { unavailable } from '../platform/refusal';
import type { Site } from '../platform/site';
import * as text from './default-text';

export function siteRoutes(site: Site, isDemo: boolean): Handlers<'site'> {
  return {
    getSite: async ({ language }) => ({
      ...text,
      name: text.names[language],
      mediaBase: site.settings.mediaBase,
      channels: [...site.codeSender.channels],
      isDemo,
    }),
    async getHealth() {
      await site.database.ping().catch((error: unknown) => {
        site.log.error({ err: error }, 'the database does not answer');
        throw unavailable();
      });
      return { status: 'ok' };
    },
  };
}
