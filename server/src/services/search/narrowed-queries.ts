import { sql } from 'kysely';
import { allOf } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import type { SearchTable } from '../../platform/database/dialect';
import { type Listing, prepareListing } from '../../platform/database/listing';
import { type Build, prepare } from '../../platform/database/prepared';
import type { Scroller } from '../../platform/database/scrolling';

/** With more hits than this, a walk along the list's own order fills a page sooner than sorting them all does. */
const MANY_HITS = 2000;

type Narrowing = { matchText: string };

const hitBeyondMany = prepare((db, { matchText }: Narrowing, index: SearchTable) => ({
  compile: () =>
    sql`${db.dialect.selectMatches(index, matchText)} limit 1 offset ${sql.lit(MANY_HITS)}`.compile(db),
}));

export const hasManyHits = async (db: Reader, index: SearchTable, matchText: string): Promise<boolean> =>
  (await hitBeyondMany(db, { matchText }, index)) !== undefined;

/** A list in its own order, of the rows that an index finds. */
export function prepareNarrowed<Values extends object, Row, Variant extends string | undefined>(
  index: SearchTable,
  build: Build<Values, Variant, Listing<Row>>,
): Build<Values & Narrowing, Variant, Scroller<Row>> {
  const fromHits = prepareListing((db, values: Values & Narrowing, variant: Variant) => {
    const listing = build(db, values, variant);
    const ids = db.dialect.selectMatches(index, values.matchText);
    return { ...listing, among: [{ column: 'id', ids }, ...(listing.among ?? [])] };
  });
  const alongOrder = prepareListing((db, values: Values & Narrowing, variant: Variant) => {
    const listing = build(db, values, variant);
    // The plus keeps SQLite from starting at the hits.
    const isHit = sql<boolean>`+${sql.id(listing.table, 'id')} in (${db.dialect.selectMatches(index, values.matchText)})`;
    return { ...listing, matching: allOf(listing.matching, isHit) };
  });
  return (db, values, variant) => {
    const sorted = fromHits(db, values, variant);
    const choose = async (): Promise<Scroller<Row>> =>
      (await hasManyHits(db, index, values.matchText)) ? alongOrder(db, values, variant) : sorted;
    return {
      order: sorted.order,
      read: async (bounds) => (await choose()).read(bounds),
      count: async () => (await choose()).count(),
    };
  };
}
