import type { Kysely, Transaction } from 'kysely';
import type { Dialect } from './dialect';
import type { Tables } from './tables';

export interface Engine {
  dialect: Dialect;
  reader: Kysely<Tables>;
  writer: Kysely<Tables>;
  transact<Value>(work: (transaction: Transaction<Tables>) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}
