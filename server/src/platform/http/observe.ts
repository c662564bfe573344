import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../refusal';
import { sha256 } from '../secrets';
import { SECOND } from '../time';

/** One line for each request, under the id that the reply carries too. */
export function registerRequestLog(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('X-Request-Id', request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    request.log.info({ req: request, res: reply, ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });
}

/** Prometheus metrics at `/metrics`, for whoever holds the token. */
export async function registerMetrics(
  app: FastifyInstance,
  token: string,
  countStreams: () => number,
): Promise<void> {
  const { Registry, Histogram, Gauge, collectDefaultMetrics } = await import('prom-client');
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'plaza_request_seconds',
    help: 'How long requests took',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const streams = new Gauge({
    name: 'plaza_event_streams',
    help: 'Open event streams',
    registers: [registry],
  });

  app.addHook('onResponse', async ({ method, routeOptions }, reply) => {
    durations.observe(
      { method, route: routeOptions.url?.replace(/.*\*$/, 'page') ?? 'page', status: reply.statusCode },
      reply.elapsedTime / SECOND,
    );
  });
  app.get('/metrics', async (request, reply) => {
    const digest = (text: string): Buffer => Buffer.from(sha256(text));
    if (!timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${token}`)))
      throw notFound();
    streams.set(countStreams());
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
