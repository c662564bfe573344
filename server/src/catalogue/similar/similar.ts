import type { Page, ParsedInput } from '@plaza/shared-api';
import type { Database, Reader } from '../../platform/database/database';
import { readHighestId } from '../../platform/database/paging';
import { found } from '../../platform/refusal';
import { readPublicCards } from '../apps/card-queries';
import { listPublicAppIds } from '../apps/public-queries';
import { findPublicApp } from '../apps/queries';
import type { App, Card } from '../apps/shapes';
import { facetsOf } from '../facets/values';
import { readCompared, readHolders } from './queries';
import { breadthOf, IN_DESCRIPTION, traitsOf } from './traits';

// The search index names the apps that share a trait with this one. The likeliest are then read and compared.
// Every step has a bound, so the cost does not grow with the catalogue.

const MAX_TRAITS = 32;
const MAX_HOLDERS = 500;
const MAX_COMPARED = 60;
const MAX_SIMILAR = 20;
/** Being in the same category only settles a near tie. */
const SAME_CATEGORY = 1.25;
/** An app that scores far below the best shares only a chance word. */
const MIN_SHARE_OF_BEST = 0.2;

const byScore = (scores: Map<number, number>): number[] =>
  [...scores].sort(([idA, a], [idB, b]) => b - a || idB - idA).map(([id]) => id);

/** Past the limit, the number of holders is judged by how far their ids have come. */
function rarityOf(holders: readonly number[], highestId: number): number {
  const reach = holders.length < MAX_HOLDERS ? highestId : (holders.at(-1) ?? highestId);
  return Math.log(1 + reach / Math.max(holders.length, 1)) ** 2;
}

async function rankByTraits(db: Reader, app: App): Promise<number[]> {
  const traits = [...traitsOf(app)].sort(([, a], [, b]) => b - a).slice(0, MAX_TRAITS);
  const holders = await readHolders(
    db,
    traits.map(([token]) => token),
    MAX_HOLDERS,
  );
  const highestId = await readHighestId(db, 'apps');
  const wanted = traits.map(([token, weight], index) => {
    const ids = holders[index] ?? [];
    return { token, ids: new Set(ids), worth: weight * rarityOf(ids, highestId) };
  });

  const alternatives = facetsOf({ alternativeTo: app.alternativeTo });
  const likelihoods = new Map<number, number>();
  for (const { ids, worth } of wanted)
    for (const id of ids) likelihoods.set(id, (likelihoods.get(id) ?? 0) + worth);
  likelihoods.delete(app.id);

  const scores = new Map<number, number>();
  const rivals = new Set<number>();
  for (const other of await readCompared(db, byScore(likelihoods).slice(0, MAX_COMPARED))) {
    if (!other.isPublic) continue;
    const theirs = traitsOf(other);
    if (alternatives.some(({ token }) => theirs.has(token))) rivals.add(other.id);
    // What the index found, and these fields lack, is in its description.
    const shared = wanted.reduce(
      (sum, { token, ids, worth }) =>
        sum + worth * (theirs.get(token) ?? (ids.has(other.id) ? IN_DESCRIPTION : 0)),
      0,
    );
    scores.set(
      other.id,
      (shared / breadthOf(theirs)) * (other.categoryId === app.categoryId ? SAME_CATEGORY : 1),
    );
  }
  const ranked = byScore(scores);
  const others = ranked.filter((id) => !rivals.has(id));
  const floor = (scores.get(others[0] ?? 0) ?? 0) * MIN_SHARE_OF_BEST;
  return [...ranked.filter((id) => rivals.has(id)), ...others.filter((id) => (scores.get(id) ?? 0) >= floor)];
}

/** The category fills up what traits leave. */
export async function listSimilarApps(
  { reader: db, slowReader }: Database,
  { id, page, pageSize }: ParsedInput<'listSimilarApps'>,
): Promise<Page<Card>> {
  const app = found(await findPublicApp(db, id));
  const ids = new Set(await rankByTraits(slowReader, app));
  if (ids.size < MAX_SIMILAR) {
    const { data } = await listPublicAppIds(db, {
      categoryId: app.categoryId,
      sort: 'rating',
      page: 1,
      pageSize: MAX_SIMILAR + 1,
    });
    for (const other of data) if (other !== id) ids.add(other);
  }
  const similar = [...ids].slice(0, MAX_SIMILAR);
  const data = await readPublicCards(db, similar.slice((page - 1) * pageSize, page * pageSize));
  return { data, total: similar.length, page, pageSize };
}
