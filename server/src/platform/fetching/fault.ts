import type { Fault, FaultCause } from '@plaza/shared-api';
import { both } from '../in-both-languages';
import { conflict, type Refusal } from '../refusal';

/** An outside address gave nothing of use. */
export class FetchFault extends Error {
  override readonly name = 'FetchFault';
  readonly fault: Fault;

  constructor(cause: FaultCause, status: number | null = null) {
    super(cause);
    this.fault = { cause, status };
  }
}

/** For a `catch`: any other error is thrown on. */
export function faultOf(error: unknown): Fault {
  if (error instanceof FetchFault) return error.fault;
  throw error;
}

export const fetchingIsOff = (): Refusal =>
  conflict(
    both(
      '本站已关闭对外部地址的访问（PLAZA_FETCH=off）。如需使用，请联系服务器管理员。',
      'Fetching outside addresses is switched off here (PLAZA_FETCH=off). Ask whoever runs the server.',
    ),
  );

/** `fetch` wraps what went wrong on the network in a `cause`. */
export function toFetchFault(error: unknown): FetchFault {
  const reason = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  if (reason instanceof FetchFault) return reason;
  const code = String((reason as NodeJS.ErrnoException).code);
  if (/^(ENOTFOUND|ENODATA|EAI_)/.test(code)) return new FetchFault('noHost');
  if (/TIME_?(D_?)?OUT/.test(code)) return new FetchFault('slow');
  return new FetchFault(/CERT|SSL|TLS|SIGNATURE/.test(code) ? 'certificate' : 'noConnection');
}
