import type { Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { readManagedApp } from '../apps/manage';
import { findPublicApp } from '../apps/queries';
import { createRelease, deleteRelease, updateRelease } from './manage';
import { findRelease, listAllReleases, listReleasesOf } from './queries';

export function releaseRoutes(site: Site): Handlers<'releases', 'listUpdates' | 'markUpdatesRead'> {
  const db = site.database.reader;
  return {
    listReleases: async ({ input }) =>
      listReleasesOf(
        db,
        { appId: found(await findPublicApp(db, input.id)).id, moderation: 'visible' },
        input,
      ),
    createRelease: ({ caller, input }) => createRelease(site, caller, input),
    async getRelease({ input }) {
      const release = await findRelease(db, input.id);
      return found(release?.isPublic ? release : undefined);
    },
    updateRelease: ({ caller, input }) => updateRelease(site, caller, input),
    deleteRelease: ({ caller, input }) => deleteRelease(site, caller, input.id),
    listMyReleases: async ({ caller, input }) =>
      listReleasesOf(db, { appId: (await readManagedApp(db, caller, input.applicationId)).id }, input),
    adminListReleases: ({ input }) => listAllReleases(db, input),
  };
}
