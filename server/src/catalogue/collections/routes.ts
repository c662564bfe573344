import type { Result } from '@plaza/shared-api';
import type { Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { readPublicCards } from '../apps/card-queries';
import { createCollection, deleteCollection, updateCollection } from './manage';
import { type Collection, findCollection, listAllCollections, listPublicCollections } from './queries';
import { listAllShelves, listHomeShelves, reorderShelves, SHELF_SIZE, switchShelf } from './shelves';

export function collectionRoutes(site: Site): Handlers<'collections'> {
  const db = site.database.reader;
  const withApps = async (collection: Collection, limit?: number): Promise<Result<'getCollection'>> => ({
    ...collection,
    appCount: collection.applicationIds.length,
    apps: await readPublicCards(db, collection.applicationIds.slice(0, limit)),
  });
  return {
    async listCollections({ input }) {
      const page = await listPublicCollections(db, input);
      return { ...page, data: await Promise.all(page.data.map((each) => withApps(each, SHELF_SIZE))) };
    },
    async getCollection({ input }) {
      const collection = await findCollection(db, input.id, 'public');
      return withApps(found(collection?.isActive ? collection : undefined));
    },
    adminListCollections: ({ input }) => listAllCollections(db, input),
    createCollection: ({ caller, input }) => createCollection(site, caller, input),
    adminGetCollection: async ({ input }) => found(await findCollection(db, input.id)),
    updateCollection: ({ caller, input }) => updateCollection(site, caller, input),
    deleteCollection: ({ caller, input }) => deleteCollection(site, caller, input.id),
    listShelves: () => listHomeShelves(db),
    adminListShelves: () => listAllShelves(db),
    switchShelf: ({ caller, input }) => switchShelf(site, caller, input),
    reorderShelves: ({ caller, input }) => reorderShelves(site, caller, input.ids),
  };
}
