import { prepareByIds } from '../../platform/database/by-id';
import type { Reader } from '../../platform/database/database';

// A process may use what it keeps in memory only while the database holds the stamp that it read beforehand.
// Triggers renew a stamp in the transaction of each change, so nothing kept is stale, whichever process wrote.

/** Beside a row for each app that has changed, one stands for the names on all cards, and one for all lists. */
const [NAMES, LISTS] = [0, -1];

export const stampTriggers = Object.entries({
  card: ['apps_update', 'releases_update'],
  names: ['publishers_update', 'categories_update'],
  lists: [
    ...['apps_insert', 'apps_update', 'apps_delete', 'appFacets_insert', 'appFacets_update'],
    ...['categories_update', 'synonyms_insert', 'synonyms_update', 'synonyms_delete'],
  ],
}).flatMap(([what, events]) => events.map((event) => `${event}_stamps_${what}`));

const readStamps = prepareByIds((db, isWanted) => db.selectFrom('appStamps').selectAll().where(isWanted));

/** Changes with anything that decides which public apps a list has, or their order, but for ratings and visits. */
export async function readListStamp(db: Reader): Promise<number> {
  return (await readStamps(db, [LISTS])).get(LISTS)?.stamp ?? 0;
}

/** Gives a function that looks up the stamp of each of these apps' cards. */
export async function readCardStamps(db: Reader, ids: readonly number[]): Promise<(id: number) => number> {
  const stamps = await readStamps(db, [NAMES, ...ids]);
  const names = stamps.get(NAMES)?.stamp ?? 0;
  return (id) => names + (stamps.get(id)?.stamp ?? 0);
}
