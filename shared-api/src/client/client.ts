import { type Call, takesBody } from '../call';
import { type CallName, callNames, calls } from '../calls';
import { limits } from '../limits';
import type { Input, Output, Page } from '../types';
import { toFormData } from './form-data';
import type { SendOptions, Transport, TransportRequest } from './transport';

type Fields = Readonly<Record<string, unknown>>;

type ClientInput<Name extends CallName> = (typeof calls)[Name] extends { multipart: true }
  ? Input<Name> & { file: Blob } & Fields
  : Input<Name>;

/** One function per call. The input may be left out where the call requires nothing. */
export type Client = {
  [Name in CallName]: Record<never, never> extends ClientInput<Name>
    ? (input?: ClientInput<Name>, options?: SendOptions) => Promise<Output<Name>>
    : (input: ClientInput<Name>, options?: SendOptions) => Promise<Output<Name>>;
};

export function toQueryString(fields: Fields): string {
  const given = Object.entries(fields).filter(
    ([, value]) => value !== undefined && value !== null && value !== '',
  );
  return given.length > 0
    ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
    : '';
}

/** Deals the input's fields out to the path, and to the query string or the body. */
export function toRequest(call: Call, input: Fields = {}): TransportRequest {
  const rest = { ...input };
  const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    delete rest[name];
    return encodeURIComponent(String(input[name]));
  });
  if (!takesBody(call)) return { method: call.method, path: path + toQueryString(rest) };
  return { method: call.method, path, body: call.multipart ? toFormData(rest) : rest };
}

/** The address of a call that a browser opens by itself: a download or an event stream. */
export function addressOf<Name extends CallName>(base: string, name: Name, input?: Input<Name>): string {
  return `${base}/api${toRequest(calls[name], input as Fields | undefined).path}`;
}

export function createClient(transport: Transport): Client {
  const functions = callNames.map((name) => [
    name,
    async (input?: Fields, options?: SendOptions): Promise<unknown> => {
      const {
        success: _success,
        message: _message,
        ...reply
      } = await transport({ ...toRequest(calls[name], input), ...options });
      return reply.total === undefined ? reply.data : reply;
    },
  ]);
  return Object.fromEntries(functions) as Client;
}

/** Every row of a short list, such as the categories. */
export async function readAllPages<Row>(
  readPage: (paging: { page: number; pageSize: number }) => Promise<Page<Row>>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let page = 1; ; page++) {
    const { data, total } = await readPage({ page, pageSize: limits.pageSize });
    rows.push(...data);
    if (data.length === 0 || rows.length >= total) return rows;
  }
}
