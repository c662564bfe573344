import type { Readable } from 'node:stream';
import type {
  CallName,
  CallNameIn,
  calls,
  Domain,
  Language,
  Localized,
  Page,
  ParsedInput,
  Result,
} from '@plaza/shared-api';
import type { Caller, CallerKind, PublisherCaller, StaffCaller, UserCaller } from '../caller';
import type { Json } from './projection';

interface CallersByAudience {
  any: unknown;
  user: UserCaller;
  pub: PublisherCaller;
  mod: StaffCaller;
  ops: StaffCaller;
  admin: StaffCaller;
  staff: StaffCaller;
}

export interface SessionCookie {
  token: string;
  lifetime: number;
}

export interface StreamedReply {
  contentType: string;
  /** Makes it a download. ASCII only. */
  fileName?: string;
  body: Readable;
}

/** What a handler may learn of the request, and do to the reply, beyond its input and result. */
export interface Exchange {
  language: Language;
  /** The caller's network, for limits: see `networkOf`. */
  address: string;
  /** The signed-in user, on a call that is open to guests too. */
  viewer(): Promise<UserCaller | null>;
  sessionToken(kind: CallerKind): string | undefined;
  setSession(kind: CallerKind, cookie: SessionCookie | null): void;
  /** Shows that this browser has signed in to that staff account before. It grants no access. */
  browserToken(staffId: number): string | undefined;
  setBrowser(staffId: number, cookie: SessionCookie): void;
  /**
   * Adds a `message` to the success. Both clients show it, so use it only where a person expects one.
   * In a POST, call it before the use case, so that the stored reply has it too.
   */
  say(text: Localized): void;
  readFile(maxBytes: number): Promise<Buffer>;
  /** On a call that `streams`: sends this in place of the envelope. */
  stream(reply: StreamedReply): null;
}

export interface CallContext<Name extends CallName> extends Exchange {
  input: ParsedInput<Name>;
  caller: CallersByAudience[(typeof calls)[Name]['who'][number]];
}

/** A page's rows may be written already. */
type Answer<Value> = Value | (Value extends Page<infer Row> ? Page<Json<Row>> : never);

export type Handler<Name extends CallName> = (context: CallContext<Name>) => Promise<Answer<Result<Name>>>;

export type HandlerTable = { [Name in CallName]?: Handler<Name> };

/** What all handlers have in common, once the contract has checked their own input and caller. */
export type AnyHandler = (context: Exchange & { input: unknown; caller: Caller | null }) => Promise<unknown>;

export type HandlersOf<Names extends CallName> = { [Name in Names]: Handler<Name> };

/** All the calls of a domain of the contract, but for those that a later area answers. */
export type Handlers<D extends Domain, Elsewhere extends CallNameIn<D> = never> = HandlersOf<
  Exclude<CallNameIn<D>, Elsewhere>
>;
