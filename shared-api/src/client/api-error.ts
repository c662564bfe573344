import type { ErrorCode } from '../error-codes';

/** Failures that the client itself names, because the server never did. */
export type ClientErrorCode = 'NETWORK' | 'TIMEOUT' | 'BAD_REPLY';

export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    /** 0 when no reply came. */
    readonly status: number,
    readonly code: ErrorCode | ClientErrorCode,
    message: string,
    readonly errors: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }
}

/** Trying again helps only when the fault was not the request's own. */
export function isWorthRetrying(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}
