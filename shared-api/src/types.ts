import type { z } from 'zod';
import type { CallName } from './calls';
import type { schemas } from './schemas';

type Schemas = typeof schemas;

/** zod's `input` side is what travels as JSON; its `output` side is what the server works with. */
type Side = 'input' | 'output';
type Shape<Schema, S extends Side> = S extends 'input' ? z.input<Schema> : z.output<Schema>;
type Part<Name extends CallName, Key extends string, S extends Side> =
  Schemas[Name] extends Record<Key, infer Schema> ? Shape<Schema, S> : unknown;

export interface Page<Row> {
  data: Row[];
  total: number;
  page: number;
  pageSize: number;
  nextCursor?: string | null;
  searchedFor?: string;
}

type Reply<Name extends CallName, S extends Side> = Schemas[Name] extends { paged: true }
  ? Page<Part<Name, 'output', S>>
  : Part<Name, 'output', S>;

/** What a client sends: path parameters and query or body fields, in one object. */
export type Input<Name extends CallName> = Part<Name, 'params', 'input'> & Part<Name, 'input', 'input'>;
/** What a client gets back: `data`, or the whole page of a list. */
export type Output<Name extends CallName> = Reply<Name, 'input'>;
/** One row of a list. */
export type Row<Name extends CallName> = Part<Name, 'output', 'input'>;

/** What a handler receives, after validation and defaults. */
export type ParsedInput<Name extends CallName> = Part<Name, 'params', 'output'> &
  Part<Name, 'input', 'output'>;
/** What a handler returns, before serialisation. */
export type Result<Name extends CallName> = Reply<Name, 'output'>;

export type PagedCallName = {
  [Name in CallName]: Schemas[Name] extends { paged: true } ? Name : never;
}[CallName];
