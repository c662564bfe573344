import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Reader } from '../../platform/database/database';
import type { SearchTable, SearchTerm } from '../../platform/database/dialect';
import { type Listing, prepareListing } from '../../platform/database/listing';
import type { Build } from '../../platform/database/prepared';
import type { Scroller } from '../../platform/database/scrolling';
import { parseQuery, type SearchQuery } from './tokens';

type Matches = Record<keyof SearchQuery, string>;

/** Tokens that a row must have, whatever the keyword; see `factToken`. */
type Facts = readonly string[];

const toTerms = (facts: Facts): SearchTerm[] => facts.map((token) => ({ token, isPrefix: false }));

export const matchTextOf = (
  { dialect }: Reader,
  keyword: string | null | undefined,
  facts: Facts = [],
): string => dialect.toMatchText([...(keyword ? parseQuery(keyword).anywhere : []), ...toTerms(facts)]);

/** For a list that is filtered by a keyword, but not ranked by it. */
export function matchesKeyword(
  db: Reader,
  table: SearchTable,
  idColumn: string,
  keyword: string | null | undefined,
  facts: Facts = [],
): Expression<SqlBool> | undefined {
  return keyword || facts.length > 0
    ? db.dialect.isAmong(sql.ref(idColumn), db.dialect.selectMatches(table, matchTextOf(db, keyword, facts)))
    : undefined;
}

/** A list that a keyword narrows and ranks: the exact title, then its other spellings, then title matches, then the rest. */
export function prepareSearchable<Values extends object, Row, Variant extends string | undefined>(
  index: SearchTable,
  build: Build<Values, Variant, Listing<Row>>,
): (
  db: Reader,
  keyword: string | null | undefined,
  values: Values,
  variant: Variant,
  facts?: Facts,
) => Scroller<Row> {
  const ranked = (place: 'inTitle' | 'anywhere'): Build<Values & Matches, Variant, Scroller<Row>> =>
    prepareListing((db, values: Values & Matches, variant: Variant) => {
      const listing = build(db, values, variant);
      const id = sql.ref(`${listing.table}.id`);
      const hits = (part: keyof Matches): RawBuilder<unknown> =>
        db.dialect.selectMatches(index, values[part]);
      const inBodyOnly = place === 'anywhere' ? sql`when not ${id} in (${hits('inTitle')}) then 3` : sql``;
      const rank = sql`(case ${inBodyOnly} when ${id} in (${hits('wholeTitle')}) then 0 when ${id} in (${hits('spelling')}) then 1 else 2 end)`;
      return {
        ...listing,
        among: [{ column: 'id', ids: hits(place) }, ...(listing.among ?? [])],
        order: [[rank, 'asc'], ...listing.order],
      };
    });
  const [unranked, titleHits, allHits] = [prepareListing(build), ranked('inTitle'), ranked('anywhere')];
  const narrowed = prepareListing((db, values: Values & Pick<Matches, 'anywhere'>, variant: Variant) => {
    const listing = build(db, values, variant);
    const ids = db.dialect.selectMatches(index, values.anywhere);
    return { ...listing, among: [{ column: 'id', ids }, ...(listing.among ?? [])] };
  });

  return (db, keyword, values, variant, facts = []) => {
    if (!keyword && facts.length === 0) return unranked(db, values, variant);
    if (!keyword) return narrowed(db, { ...values, anywhere: matchTextOf(db, null, facts) }, variant);
    const matches = Object.fromEntries(
      Object.entries(parseQuery(keyword)).map(([part, terms]) => [
        part,
        db.dialect.toMatchText([...terms, ...toTerms(facts)]),
      ]),
    ) as Matches;
    const all = allHits(db, { ...values, ...matches }, variant);
    return {
      ...all,
      // Title matches come first and are far fewer, so where they fill the page the rest need no ranking.
      async read(bounds) {
        const rows = await titleHits(db, { ...values, ...matches }, variant).read(bounds);
        return rows.length === bounds.limit ? rows : all.read(bounds);
      },
    };
  };
}
