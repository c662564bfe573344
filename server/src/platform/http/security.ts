import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import cors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

const badOrigin = new Refusal('BAD_ORIGIN', {
  'zh-CN': '请求来自未获允许的网站。请从本站页面重试。',
  en: "This request came from a site that is not allowed. Try again from this site's own pages.",
});

function contentPolicy(settings: Settings, styleSources: string): string {
  const mediaOrigin = settings.mediaBase && new URL(settings.mediaBase).origin;
  return [
    "default-src 'self'",
    "script-src 'self'",
    `style-src ${styleSources}`,
    `img-src 'self' https: blob: data: ${mediaOrigin}`.trim(),
    `connect-src 'self' ${settings.publicUrl ?? ''}`.trim(),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    ...(settings.publicUrl?.startsWith('https:') ? ['upgrade-insecure-requests'] : []),
  ].join('; ');
}

/** Helmet's headers never vary, so it is asked once, on a reply that goes nowhere. */
function securityHeaders(settings: Settings, styleSources: string): OutgoingHttpHeaders {
  const reply = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    contentSecurityPolicy: false,
    // Makers see the site in their own figures, and nobody learns the page.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
    // These are for Flash, and for browsers that the clients do not run in.
    xPermittedCrossDomainPolicies: false,
    xDownloadOptions: false,
    xXssProtection: false,
  })(reply.req, reply, () => {});
  return { ...reply.getHeaders(), 'content-security-policy': contentPolicy(settings, styleSources) };
}

function comesFromOwnPage(request: FastifyRequest, origin: string, settings: Settings): boolean {
  if (origin === settings.publicUrl || settings.allowedOrigins.includes(origin)) return true;
  const host = request.host.toLowerCase();
  return origin === `http://${host}` || origin === `https://${host}`;
}

export async function registerSecurity(app: FastifyInstance, settings: Settings): Promise<void> {
  if (settings.allowedOrigins.length > 0) {
    await app.register(cors, {
      origin: settings.allowedOrigins,
      credentials: true,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['Retry-After'],
    });
  }

  const strictHeaders = securityHeaders(settings, "'self'");
  // The console's components write their styles at run time.
  const consoleHeaders = securityHeaders(settings, "'self' 'unsafe-inline'");

  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(request.url.startsWith('/admin/') ? consoleHeaders : strictHeaders);
    const { origin } = request.headers;
    const isAllowed =
      SAFE_METHODS.has(request.method) || origin === undefined || comesFromOwnPage(request, origin, settings);
    done(isAllowed ? undefined : badOrigin);
  });
}
