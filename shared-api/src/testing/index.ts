import { type HttpHandler, HttpResponse, http } from 'msw';
import { type Call, takesBody } from '../call';
import type { CallSchema } from '../call-schema';
import { type CallName, calls } from '../calls';
import { successOf } from '../envelope';
import { type ErrorCode, errorStatuses } from '../error-codes';
import { schemas } from '../schemas';
import type { Output, Page, ParsedInput } from '../types';

type Answer<Name extends CallName> = Output<Name> | Response;

/**
 * An msw handler for one call. The request and the answer both pass through the contract's schemas,
 * so a test fails when a client or a mock drifts from the contract.
 */
export function mockCall<Name extends CallName>(
  name: Name,
  answer: (input: ParsedInput<Name>, request: Request) => Answer<Name> | Promise<Answer<Name>>,
): HttpHandler {
  const call: Call = calls[name];
  const schema: CallSchema = schemas[name];
  const register = http[call.method.toLowerCase() as Lowercase<Call['method']>];
  return register(`*/api${call.path.replace(/\{(\w+)\}/g, ':$1')}`, async ({ request, params }) => {
    const path = schema.params?.safeParse(params);
    // `/AppItem/{id}` must not swallow `/AppItem/all`.
    if (path?.error) return undefined;
    const hasJson = takesBody(call) && !call.multipart;
    const sent: unknown = hasJson
      ? await request.clone().json()
      : Object.fromEntries(new URL(request.url).searchParams);
    const result = await answer(
      { ...schema.input?.parse(sent), ...path?.data } as ParsedInput<Name>,
      request,
    );
    if (result instanceof Response) return result;
    const envelope = schema.paged
      ? { success: true, ...(result as Page<unknown>) }
      : { success: true, data: result };
    successOf(schema).parse(envelope);
    return HttpResponse.json(envelope);
  });
}

export function pageOf<Row>(data: Row[], overrides: Partial<Page<Row>> = {}): Page<Row> {
  return { data, total: data.length, page: 1, pageSize: 20, nextCursor: null, ...overrides };
}

export function failWith(code: ErrorCode, message: string, errors?: Record<string, string>): Response {
  return HttpResponse.json({ success: false, code, message, errors }, { status: errorStatuses[code] });
}

/** An answer that waits for `release`. */
export function held<Given extends unknown[], Value>(
  answer: (...given: Given) => Value,
): { release(): void; answer(...given: Given): Promise<Value> } {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { release, answer: (...given) => released.then(() => answer(...given)) };
}
