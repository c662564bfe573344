import type { z } from 'zod';

export interface CallSchema {
  readonly summary: string;
  /** The `{name}` parts of the path. */
  readonly params?: z.ZodObject;
  /** The JSON body of a POST or PUT; otherwise the query string. */
  readonly input?: z.ZodObject;
  /** The reply's `data`, or one row of it when `paged`. */
  readonly output: z.ZodType;
  readonly paged?: true;
  /** A page may say what was searched for in place of the keyword. */
  readonly forgives?: true;
}

export type SchemasFor<DomainCalls> = { readonly [Name in keyof DomainCalls]: CallSchema };
