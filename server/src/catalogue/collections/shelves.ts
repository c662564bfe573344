import type { AutomaticShelf, ParsedInput, Result } from '@plaza/shared-api';
import type { Reader } from '../../platform/database/database';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { type Actor, audit } from '../../services/audit/audit';
import { readPublicCards } from '../apps/card-queries';
import { listPublicAppIds } from '../apps/public-queries';
import type { Card } from '../apps/shapes';
import { putShelf, readShelves, type Shelf } from './shelf-queries';

export const SHELF_SIZE = 10;

/** A list goes on into the apps that have no rating or release, but its shelf does not. */
const belongsOn: Record<AutomaticShelf, (app: Card) => boolean> = {
  newest: () => true,
  updated: ({ latestRelease }) => latestRelease !== null,
  rating: ({ ratingAverage }) => (ratingAverage ?? 0) > 3,
};

async function readAppsOn(db: Reader, { sort, applicationIds }: Shelf): Promise<Card[]> {
  if (!sort) return readPublicCards(db, applicationIds.slice(0, SHELF_SIZE));
  const { data } = await listPublicAppIds(db, { sort, page: 1, pageSize: SHELF_SIZE });
  return (await readPublicCards(db, data)).filter(belongsOn[sort]);
}

async function fill(db: Reader, shelves: Shelf[]): Promise<Result<'adminListShelves'>> {
  const filled = [];
  for (const shelf of shelves) filled.push({ ...shelf, apps: await readAppsOn(db, shelf) });
  return filled;
}

export const listAllShelves = async (db: Reader): Promise<Result<'adminListShelves'>> =>
  fill(db, await readShelves(db));

export const listHomeShelves = async (db: Reader): Promise<Result<'listShelves'>> =>
  (await fill(db, await readShelves(db, true))).filter(({ apps }) => apps.length > 0);

export function switchShelf(
  site: Site,
  actor: Actor,
  { id, isOnHome }: ParsedInput<'switchShelf'>,
): Promise<null> {
  return site.database.write(async (tx) => {
    const shelf = found((await readShelves(tx)).find((each) => each.id === id));
    await putShelf(tx, shelf, { isOnHome });
    await audit(tx, actor, {
      action: 'shelf.update',
      targetId: null,
      before: { id, isOnHome: shelf.isOnHome },
      after: { id, isOnHome },
    });
    return null;
  });
}

export function reorderShelves(site: Site, actor: Actor, ids: readonly string[]): Promise<null> {
  return site.database.write(async (tx) => {
    const shelves = new Map((await readShelves(tx)).map((shelf) => [shelf.id, shelf]));
    const after = [...new Set([...ids, ...shelves.keys()])];
    for (const [index, id] of after.entries())
      await putShelf(tx, found(shelves.get(id)), { displayOrder: index + 1 });
    await audit(tx, actor, {
      action: 'shelf.reorder',
      targetId: null,
      before: { ids: [...shelves.keys()] },
      after: { ids: after },
    });
    return null;
  });
}
