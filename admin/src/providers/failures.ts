import { ApiError, type ErrorCode } from '@plaza/shared-api';
import { HttpError } from 'react-admin';

export function toHttpError(error: ApiError): HttpError {
  const converted = new HttpError(error.message, error.status, { code: error.code, errors: error.errors });
  return Object.assign(converted, { cause: error });
}

/** The API's own error, whether it came through the data provider or straight from the client. */
export function apiErrorOf(error: unknown): ApiError | undefined {
  const source = error instanceof HttpError ? error.cause : error;
  return source instanceof ApiError ? source : undefined;
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return apiErrorOf(error)?.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
