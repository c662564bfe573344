import { type Call, type CallName, callsByDomain, type Domain, takesBody } from '@plaza/shared-api';
import { type CallSchema, failure, schemas, successOf } from '@plaza/shared-api/schemas';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import type { Database } from '../database/database';
import { answerOnce } from '../idempotency/once';
import type { Site } from '../site';
import { checkInput } from '../validation/check-input';
import type { Gate } from './access';
import { createAdmission } from './admission';
import { wrongBodyType } from './bodies';
import { databaseFor } from './callers-database';
import { createExchange } from './exchange';
import { createGuestCalls, type GuestCalls } from './guest-calls';
import type { AnyHandler, Handlers, HandlerTable, StreamedReply } from './handler';
import { createReplySerializer } from './projection';
import { createRateLimits } from './rate-limits';

declare module 'fastify' {
  interface FastifyContextConfig {
    call?: Call;
  }
}

/** Makes each domain's handlers. A request that needs a database of its own gets a set of its own. */
export type Routes = {
  [D in Domain]: ((site: Site) => Handlers<D>) | (D extends 'demo' ? undefined : never);
};

interface Route {
  name: CallName;
  call: Call;
  handlers: HandlerTable;
  handlersFor(site: Site): HandlerTable;
}

const JSON_TYPE = 'application/json; charset=utf-8';

/** Generated clients name their classes after tags, so a renamed domain keeps the tag that it was released with. */
const releasedTags: Record<string, string> = { accountDeletion: 'leaving', dataDownload: 'leaving' };

function routeSchema(name: CallName, domain: string, call: Call): FastifySchema {
  const schema: CallSchema = schemas[name];
  return {
    operationId: name,
    tags: [releasedTags[domain] ?? domain],
    summary: schema.summary,
    ...(schema.params && { params: schema.params }),
    ...(schema.input && { [takesBody(call) ? 'body' : 'querystring']: schema.input }),
    response: { 200: successOf(schema), default: failure },
  };
}

/** In a query string, `?categoryId=` says nothing, as a form's empty field does. */
function withoutBlanks(query: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''));
}

function sendStream(reply: FastifyReply, { contentType, fileName, body }: StreamedReply): FastifyReply {
  if (fileName) reply.header('Content-Disposition', `attachment; filename="${fileName}"`);
  // Tells nginx to pass each piece on at once.
  return reply.type(contentType).header('X-Accel-Buffering', 'no').send(body);
}

/**
 * Turns each call of the contract into a route that checks 401, then 403, then 400, before its handler runs.
 * Gives the way for a page to make the public calls without HTTP.
 */
export async function registerCalls(
  app: FastifyInstance,
  site: Site,
  gate: Gate,
  routes: Routes,
): Promise<GuestCalls> {
  const { settings } = site;
  const rates = await createRateLimits(app, settings);
  const { admit, admitAgain } = createAdmission(gate, rates);
  app.decorateRequest('caller', null);
  app.decorateRequest('wasAdmittedWhole', false);
  // Fastify sends a buffer as readily as a string, though its types name only the string.
  app.setSerializerCompiler<z.ZodObject>(({ schema }) => createReplySerializer(schema) as () => string);
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (data: unknown) => {
    const result = checkInput(schema, httpPart === 'querystring' ? withoutBlanks(data) : data);
    return 'value' in result ? result : { error: result.refusal };
  });

  async function checkBody(call: Call, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (!call.multipart) await admitAgain(call, reply);
    if (request.isMultipart() !== Boolean(call.multipart))
      throw wrongBodyType(call.multipart ? 'multipart/form-data' : 'application/json');
    if (request.body === undefined) request.body = {};
  }

  async function answer(
    { name, call, handlers, handlersFor }: Route,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<object | string> {
    const schema: CallSchema = schemas[name];
    const sent = schema.input && (takesBody(call) ? request.body : request.query);
    const input = { ...(sent as object), ...(request.params as object) };
    const { caller } = request;
    const { exchange, added } = createExchange(reply, settings, gate, () => admitAgain(call, reply));
    const handle = (table: HandlerTable): Promise<unknown> =>
      (table[name] as AnyHandler)({ ...exchange, input, caller });
    const envelopeOf = (result: unknown): object => ({
      success: true,
      message: added.message?.[exchange.language],
      ...(schema.paged ? (result as object) : { data: schema.output instanceof z.ZodNull ? null : result }),
    });

    const database = databaseFor(site.database, call, caller, input);
    const handleWith = (own: Database): Promise<unknown> =>
      handle(own === site.database ? handlers : handlersFor({ ...site, database: own }));

    const key = request.headers['idempotency-key'];
    if (key && caller && call.method === 'POST' && !call.neverReplayed) {
      const toReply = (value: unknown): string => reply.serialize(envelopeOf(value)) as string;
      reply.type(JSON_TYPE);
      return answerOnce(
        database,
        { key: String(key), caller, name, input, file: () => added.file, toReply },
        handleWith,
      );
    }
    const result = await handleWith(database);
    return added.stream ? sendStream(reply, added.stream) : envelopeOf(result);
  }

  const allHandlers: HandlerTable = {};
  for (const [domain, domainCalls] of Object.entries(callsByDomain)) {
    const handlersFor: Route['handlersFor'] | undefined = routes[domain as Domain];
    if (!handlersFor) continue;
    const handlers = handlersFor(site);
    Object.assign(allHandlers, handlers);
    for (const [name, call] of Object.entries(domainCalls) as [CallName, Call][]) {
      const route = { name, call, handlers, handlersFor };
      app.route({
        method: call.method,
        url: `/api${call.path.replace(/\{(\w+)\}/g, ':$1')}`,
        config: { call },
        // A HEAD request would start the stream and never end it.
        exposeHeadRoute: !call.streams,
        schema: routeSchema(name, domain, call),
        onRequest: (_, reply) => admit(call, reply.header('Cache-Control', 'no-store')),
        preValidation: takesBody(call) ? (request, reply) => checkBody(call, request, reply) : [],
        // The pause lets all the replies of a turn be written out before the first is sent; see `joinTurn`.
        onSend: async () => {},
        handler: (request, reply) => answer(route, request, reply),
      });
    }
  }
  return createGuestCalls(allHandlers, rates);
}
