import type { Domain } from '@plaza/shared-api';
import { appRoutes } from './apps/routes';
import { auditRoutes } from './audit/routes';
import { bannerRoutes } from './banners/routes';
import { caseRoutes } from './cases/routes';
import { categoryRoutes } from './categories/routes';
import { chatRoutes } from './chat/routes';
import { commentRoutes } from './comments/routes';
import { deskRoutes } from './desk/routes';
import { eventRoutes } from './events/routes';
import type { Streams } from './events/streams';
import { exportRoutes } from './exports/routes';
import { figureRoutes } from './figures/routes';
import { fileRoutes } from './files/routes';
import { followRoutes } from './follows/routes';
import { importRoutes } from './imports/routes';
import { leavingRoutes } from './leaving/routes';
import type { Handlers } from './platform/http/handler';
import type { Site } from './platform/site';
import { postRoutes } from './posts/routes';
import { publisherRoutes } from './publishers/routes';
import { ratingRoutes } from './ratings/routes';
import { recordRoutes } from './records/routes';
import { sanctionRoutes } from './sanctions/routes';
import { siteRoutes } from './site/routes';
import { staffRoutes } from './staff/routes';
import { systemMessageRoutes } from './system-messages/routes';
import { userRoutes } from './users/routes';
import { watchedWordRoutes } from './watched-words/routes';

/** The return type makes a call without a handler a compile error. */
export function productHandlers(
  site: Site,
  streams: Streams,
  isDemo: boolean,
): Handlers<Exclude<Domain, 'demo'>> {
  return {
    ...appRoutes(site),
    ...auditRoutes(site),
    ...bannerRoutes(site),
    ...caseRoutes(site),
    ...categoryRoutes(site),
    ...chatRoutes(site),
    ...commentRoutes(site),
    ...deskRoutes(site),
    ...eventRoutes(site, streams),
    ...exportRoutes(site),
    ...figureRoutes(site),
    ...fileRoutes(site),
    ...followRoutes(site),
    ...importRoutes(site),
    ...leavingRoutes(site),
    ...postRoutes(site),
    ...publisherRoutes(site),
    ...ratingRoutes(site),
    ...recordRoutes(site),
    ...sanctionRoutes(site),
    ...siteRoutes(site, isDemo),
    ...staffRoutes(site),
    ...systemMessageRoutes(site),
    ...userRoutes(site),
    ...watchedWordRoutes(site),
  };
}
