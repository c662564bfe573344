import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Reader } from '../../platform/database/database';
import type { Match, SearchTable } from '../../platform/database/dialect';
import { type Listing, prepareListing } from '../../platform/database/listing';
import type { Build } from '../../platform/database/prepared';
import type { Scroller } from '../../platform/database/scrolling';
import { prepareNarrowed } from './narrowed-queries';
import type { SearchQuery } from './query';

type Matches = Record<keyof SearchQuery, string>;

/** Tokens that a row must have, whatever the keyword; see `factToken`. */
type Facts = readonly string[];

export const matchTextOf = ({ dialect }: Reader, match: Match | undefined, facts: Facts = []): string =>
  dialect.toMatchText({ all: [...(match ? [match] : []), ...facts.map((token) => ({ token }))] });

/** For a list that is filtered by a search, but not ranked by it. */
export function matchesQuery(
  db: Reader,
  table: SearchTable,
  idColumn: string,
  query: SearchQuery | undefined,
  facts: Facts = [],
): Expression<SqlBool> | undefined {
  if (!query && facts.length === 0) return undefined;
  const matches = db.dialect.selectMatches(table, matchTextOf(db, query?.anywhere, facts));
  return db.dialect.isAmong(sql.ref(idColumn), matches);
}

/** A list that a search narrows and ranks: the exact title, then its other spellings, then matches in the title, the gist and the rest. */
export function prepareSearchable<Values extends object, Row, Variant extends string | undefined>(
  index: SearchTable,
  build: Build<Values, Variant, Listing<Row>>,
): (
  db: Reader,
  query: SearchQuery | undefined,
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
      const outsideTitle =
        place === 'anywhere'
          ? sql`when not ${id} in (${hits('inTitle')}) then case when ${id} in (${hits('inGist')}) then 3 else 4 end`
          : sql``;
      const rank = sql`(case ${outsideTitle} when ${id} in (${hits('wholeTitle')}) then 0 when ${id} in (${hits('spelling')}) then 1 else 2 end)`;
      return {
        ...listing,
        among: [{ column: 'id', ids: hits(place) }, ...(listing.among ?? [])],
        order: [[rank, 'asc'], ...listing.order],
      };
    });
  const [unranked, titleHits, allHits] = [prepareListing(build), ranked('inTitle'), ranked('anywhere')];
  const narrowed = prepareNarrowed(index, build);

  return (db, query, values, variant, facts = []) => {
    if (!query && facts.length === 0) return unranked(db, values, variant);
    if (!query) return narrowed(db, { ...values, matchText: matchTextOf(db, undefined, facts) }, variant);
    const matches = Object.fromEntries(
      Object.entries(query).map(([part, match]) => [part, matchTextOf(db, match, facts)]),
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
