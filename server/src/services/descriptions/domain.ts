import type { Condition } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import type { Tables, TargetType } from '../../platform/database/tables';
import type { Site } from '../../platform/site';
import type { Derived } from '../counts/queries';
import type { ContentKind } from './content-kind';

/** The rows of a table that are a user's, or that an owner brought to a publisher. Download and deletion walk these. */
export type PersonalRows =
  | {
      /** The column that holds their id, or else the parent row whose column does. */
      by: string | { parent: keyof Tables; key: string; by: string };
      /** By default every row and column is downloaded, under the table's name. */
      download?: false | { name?: string; hidden?: readonly string[]; only?(db: Reader): Condition };
      /** Takes the place of deleting the rows. Null where something else deals with them. */
      erase?: ((tx: Writer, id: number) => Promise<void>) | null;
    }
  | { by?: undefined; download: false; erase(tx: Writer, id: number): Promise<void> };

export interface TableDescription {
  /** The primary key, where that is not `id`. */
  key?: readonly string[];
  /** `bookkeeping` is what a site gathers just by running, so a restore may replace it. */
  backup?: 'bookkeeping' | 'never';
  /** The counts that triggers keep, defined a second time for `plaza check`. */
  counts?: readonly Derived[];
  /** The same for values that queries keep. A backup holds these. */
  derived?: readonly Derived[];
  /** The triggers that fill it, where no other rows can tell whether they did. `plaza check` looks for them. */
  triggers?: readonly string[];
  /** The columns that have a trigram index, for `plaza check`. */
  trigrams?: readonly string[];
  /** What the audit log calls such a row, and the column that names it there. */
  audited?: { as: string; nameColumn: string };
  ofUser?: PersonalRows;
  /** Null where the rows are not the owner's work. */
  ofPublisher?: PersonalRows | readonly PersonalRows[] | null;
}

type Needs<Row, Columns, Part extends keyof TableDescription> = [keyof Row & Columns] extends [never]
  ? unknown
  : Required<Pick<TableDescription, Part>>;

/** A table's columns decide which parts it cannot leave out. */
type Complete<Row> = TableDescription &
  ('id' extends keyof Row ? unknown : { key: readonly (keyof Row)[] }) &
  Needs<Row, 'userId' | 'ownerId' | 'authorId' | 'recipientId', 'ofUser'> &
  Needs<Row, 'publisherId', 'ofPublisher'>;

export interface Job {
  /** Every process runs a job of each `second`, so it must only read while nothing is due. One process runs the others. */
  each: 'second' | 'cleaning' | 'day';
  run(site: Site): Promise<unknown>;
}

export const cleaning = (work: (tx: Writer) => Promise<void>): Job => ({
  each: 'cleaning',
  run: ({ database }) => database.write(work),
});

/** What a domain tells the rest of the server about itself. Each table comes after those that it refers to. */
export interface DomainDescription {
  tables: { [Table in keyof Tables]?: Complete<Tables[Table]> };
  kinds?: Partial<Record<TargetType, ContentKind>>;
  jobs?: readonly Job[];
}

type Merged<List, Part extends string> = List extends readonly [infer First, ...infer Rest]
  ? (First extends Record<Part, infer Value> ? Value : object) & Merged<Rest, Part>
  : unknown;

/** Several domains as one, in the order given. */
export function combine<const List extends readonly DomainDescription[]>(
  ...domains: List
): { tables: Merged<List, 'tables'>; kinds: Merged<List, 'kinds'>; jobs: Job[] } {
  return {
    tables: Object.assign({}, ...domains.map(({ tables }) => tables)),
    kinds: Object.assign({}, ...domains.map(({ kinds }) => kinds)),
    jobs: domains.flatMap(({ jobs = [] }) => jobs),
  };
}
