import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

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

function comesFromOwnPage(request: FastifyRequest, origin: string, settings: Settings): boolean {
  if (origin === settings.publicUrl || settings.allowedOrigins.includes(origin)) return true;
  const host = request.host.toLowerCase();
  return origin === `http://${host}` || origin === `https://${host}`;
}

export async function registerSecurity(app: FastifyInstance, settings: Settings): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: false,
    frameguard: { action: 'deny' },
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
  if (settings.allowedOrigins.length > 0) {
    await app.register(cors, {
      origin: settings.allowedOrigins,
      credentials: true,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['Retry-After'],
    });
  }

  const strictPolicy = contentPolicy(settings, "'self'");
  // The console's components write their styles at run time.
  const consolePolicy = contentPolicy(settings, "'self' 'unsafe-inline'");

  app.addHook('onRequest', async (request, reply) => {
    reply.header('Content-Security-Policy', request.url.startsWith('/admin/') ? consolePolicy : strictPolicy);
    const { origin } = request.headers;
    if (
      SAFE_METHODS.has(request.method) ||
      origin === undefined ||
      comesFromOwnPage(request, origin, settings)
    )
      return;
    throw new Refusal('BAD_ORIGIN', {
      'zh-CN': '请求来自未获允许的网站。请从本站页面重试。',
      en: "This request came from a site that is not allowed. Try again from this site's own pages.",
    });
  });
}
