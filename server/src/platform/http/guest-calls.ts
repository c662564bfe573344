import {
  ApiError,
  type AskAsGuest,
  type Call,
  type CallName,
  calls,
  errorStatuses,
  type Language,
} from '@plaza/shared-api';
import { type CallSchema, schemas, successOf } from '@plaza/shared-api/schemas';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { Refusal } from '../refusal';
import { checkInput } from '../validation/check-input';
import type { AnyHandler, Exchange, HandlerTable } from './handler';
import { createReplySerializer } from './projection';
import { networkOf, type RateLimits } from './rate-limits';

/** Gives what makes the public reads for one request. It never looks at who sent that request. */
export type GuestCalls = (request: FastifyRequest) => AskAsGuest;

function onlyReads(): never {
  throw new Error('A call that a page makes can only read');
}

const guestExchange = (request: FastifyRequest, language: Language): Exchange => ({
  language,
  address: networkOf(request),
  viewer: async () => null,
  sessionToken: () => undefined,
  browserToken: () => undefined,
  setSession: onlyReads,
  setBrowser: onlyReads,
  say: onlyReads,
  readFile: onlyReads,
  stream: onlyReads,
});

function parse(schema: z.ZodType | undefined, given: object): object {
  const result = schema ? checkInput(schema, given) : { value: {} };
  if ('refusal' in result) throw result.refusal;
  return result.value as object;
}

export function createGuestCalls(handlers: HandlerTable, rates: RateLimits | null): GuestCalls {
  const serializers: { [Name in CallName]?: ReturnType<typeof createReplySerializer> } = {};

  /** Through the same schemas as a request, so a page gets just what its client would. */
  async function answer(
    request: FastifyRequest,
    name: CallName,
    given: object,
    language: Language,
  ): Promise<unknown> {
    const call: Call = calls[name];
    if (call.method !== 'GET' || !call.who.includes('any')) onlyReads();
    // Pages have no rate limit, so that a crawler is not turned away. A search is too costly for that.
    if ('keyword' in given) await rates?.countCall(request);
    const schema: CallSchema = schemas[name];
    const input = { ...parse(schema.input, given), ...parse(schema.params, given) };
    const handler = handlers[name] as AnyHandler;
    const result = await handler({ ...guestExchange(request, language), input, caller: null });
    serializers[name] ??= createReplySerializer(successOf(schema));
    const body = serializers[name](schema.paged ? (result as object) : { data: result });
    const reply = JSON.parse(body.toString()) as { data: unknown };
    return schema.paged ? reply : reply.data;
  }

  return (request) =>
    ((name, input, language) =>
      answer(request, name, input as object, language).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        throw new ApiError(errorStatuses[error.code], error.code, error.text[language]);
      })) as AskAsGuest;
}
