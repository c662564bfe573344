import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import { limits } from '@plaza/shared-api';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { version } from '../../package.json';
import { authenticate } from './accounts/sessions/sessions';
import { registerOneClickUnsubscribe } from './community/mail/routes';
import { allRoutes } from './handlers';
import { relayEvents } from './operations/events/deliver';
import { createStreams } from './operations/events/streams';
import { registerOpenWeb } from './operations/pages/routes';
import { createGate } from './platform/http/access';
import { registerBodyParsers } from './platform/http/bodies';
import { type ClientFolders, registerClients } from './platform/http/clients';
import { sendFailure } from './platform/http/errors';
import type { Handlers } from './platform/http/handler';
import { registerMetrics, registerRequestLog } from './platform/http/observe';
import { registerOpenApi } from './platform/http/openapi';
import { registerCalls } from './platform/http/register-calls';
import { registerSecurity } from './platform/http/security';
import { notFound } from './platform/refusal';
import type { Site } from './platform/site';
import { MINUTE } from './platform/time';
import { registerMedia } from './services/files/routes';

export interface AppOptions {
  /** Without these, only the API is served. */
  clients?: ClientFolders;
  demo?: Handlers<'demo'>;
}

/** Builds the HTTP app without listening, so that tests can inject requests. */
export async function buildApp(site: Site, { clients, demo }: AppOptions = {}): Promise<FastifyInstance> {
  const { settings } = site;
  const app = Fastify({
    loggerInstance: site.log as FastifyBaseLogger,
    genReqId: () => randomUUID(),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: limits.jsonBytes,
    requestTimeout: 2 * MINUTE,
    trustProxy: settings.trustedProxies.length > 0 ? settings.trustedProxies : false,
    frameworkErrors: sendFailure,
    // Requests that arrive on open connections during shutdown are answered, in the contract's form.
    return503OnClosing: false,
  });
  app.setErrorHandler(sendFailure);

  const streams = createStreams();
  await relayEvents(site, streams);
  app.addHook('preClose', async () => streams.closeAll());

  registerRequestLog(app);
  if (settings.metricsToken)
    await registerMetrics(app, settings.metricsToken, () => streams.of('all').length);
  await registerSecurity(app, settings);
  await app.register(cookie);
  await registerBodyParsers(app);
  await registerOpenApi(app, version);
  const gate = createGate(settings, (kind, token) => authenticate(site, kind, token));
  const guestCalls = await registerCalls(app, site, gate, allRoutes(streams, demo));
  registerMedia(app, site);
  await registerOneClickUnsubscribe(app, site);
  if (clients) await registerClients(app, clients);
  await registerOpenWeb(app, site, guestCalls, clients?.mobile);
  app.setNotFoundHandler(() => {
    throw notFound();
  });
  return app;
}
