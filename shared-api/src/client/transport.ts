import type { ErrorCode } from '../error-codes';
import type { Language, Localized } from '../language';
import { ApiError, type ClientErrorCode } from './api-error';
import { exchangeForm, exchangeJson, TimedOut, type WireReply } from './exchange';

export interface Notice {
  kind: 'success' | 'error';
  message: string;
}

export interface TransportOptions {
  /** The server's origin, or '' for the page's own. */
  base: string;
  as: 'user' | 'staff';
  language: () => Language;
  /** Who the page believes is signed in. The server refuses the call if the cookie is someone else's. */
  callerId?: () => number | undefined;
  /** Hears every `message` that the server sends, and every write that got no answer. */
  onNotice: (notice: Notice) => void;
  onError?: (error: ApiError) => void;
}

export interface SendOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** The server answers a repeated key with its first reply, and does nothing twice. */
  idempotencyKey?: string;
}

export interface TransportRequest extends SendOptions {
  method: string;
  /** Under `/api`, with its query string. */
  path: string;
  body?: unknown;
}

interface Envelope {
  success: boolean;
  data?: unknown;
  total?: number;
  searchedFor?: string;
  code?: ErrorCode;
  message?: unknown;
  errors?: Record<string, string>;
}

export type Transport = (request: TransportRequest) => Promise<Envelope>;

const clientMessages: Record<ClientErrorCode, Localized> = {
  NETWORK: {
    'zh-CN': '无法连接服务器，请检查网络后重试。',
    en: 'Cannot reach the server. Check your connection and try again.',
  },
  TIMEOUT: { 'zh-CN': '请求超时，请重试。', en: 'The request timed out. Try again.' },
  BAD_REPLY: {
    'zh-CN': '服务暂时不可用，请稍后重试。',
    en: 'The service is not available right now. Try again shortly.',
  },
};

function parseEnvelope(text: string): Envelope | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    return typeof parsed === 'object' && parsed !== null ? (parsed as Envelope) : undefined;
  } catch {
    return undefined;
  }
}

export function createTransport(options: TransportOptions): Transport {
  return async ({ method, path, body, signal, onProgress, idempotencyKey }) => {
    const language = options.language();

    const fail = (status: number, fallback: ClientErrorCode, envelope?: Envelope): never => {
      const sent = typeof envelope?.message === 'string' ? envelope.message : '';
      const message = sent || clientMessages[fallback][language];
      const error = new ApiError(status, envelope?.code ?? fallback, message, envelope?.errors);
      // A read that got no answer shows in its screen's own error state.
      if (sent || method !== 'GET') options.onNotice({ kind: 'error', message });
      options.onError?.(error);
      throw error;
    };

    const callerId = options.callerId?.();
    const headers = {
      'Accept-Language': language,
      'X-Plaza-As': options.as,
      ...(callerId !== undefined && { 'X-Plaza-Caller': String(callerId) }),
      ...(idempotencyKey !== undefined && { 'Idempotency-Key': idempotencyKey }),
    };
    const request = { method, url: `${options.base}/api${path}`, headers, signal };
    let reply: WireReply;
    try {
      reply = await (body instanceof FormData
        ? exchangeForm(request, body, onProgress)
        : exchangeJson(request, body));
    } catch (error) {
      if (signal?.aborted) throw error;
      return fail(0, error instanceof TimedOut ? 'TIMEOUT' : 'NETWORK');
    }

    const envelope = parseEnvelope(reply.text);
    if (reply.status >= 300 || envelope?.success !== true) return fail(reply.status, 'BAD_REPLY', envelope);
    if (typeof envelope.message === 'string' && envelope.message) {
      options.onNotice({ kind: 'success', message: envelope.message });
    }
    return envelope;
  };
}
