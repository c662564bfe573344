import type { Domain } from '@plaza/shared-api';
import { appRoutes } from './apps/routes';
import { auditRoutes } from './audit/routes';
import { categoryRoutes } from './categories/routes';
import { fileRoutes } from './files/routes';
import type { Handlers } from './platform/http/handler';
import type { Site } from './platform/site';
import { publisherRoutes } from './publishers/routes';
import { siteRoutes } from './site/routes';
import { staffRoutes } from './staff/routes';
import { userRoutes } from './users/routes';

/** The return type makes a call without a handler a compile error. */
export function productHandlers(site: Site, isDemo: boolean): Handlers<Exclude<Domain, 'demo'>> {
  return {
    ...appRoutes(site),
    ...auditRoutes(site),
    ...categoryRoutes(site),
    ...fileRoutes(site),
    ...publisherRoutes(site),
    ...siteRoutes(site, isDemo),
    ...staffRoutes(site),
    ...userRoutes(site),
  };
}
