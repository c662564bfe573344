import type { AutomaticShelf } from '@plaza/shared-api';
import type { Generated } from 'kysely';
import type { Moderated, Translations } from './columns';

export interface ListingTables {
  /** A short number for each tag, platform and so on. The token is a digest, so no one's words stay here. */
  facetValues: { id: Generated<number>; token: string };
  /** By the app's id; see `catalogue/facets/packing.ts`. */
  appFacets: { id: number; packed: string };
  /** See `catalogue/apps/stamp-queries.ts`. */
  appStamps: { id: number; stamp: number };
  /** All ratings, counted in many rows by their user's id, so that two writers seldom meet. */
  ratingTotals: { id: number; ofApps: number; ofPublishers: number };

  releases: Moderated &
    Translations<'notes'> & {
      id: Generated<number>;
      appId: number;
      /** The publisher that wrote it. Null for ops and imports. */
      publisherId: number | null;
      version: string;
      notes: string | null;
      revision: number;
      releasedAt: Date;
      createdAt: Date;
    };
  /** Each user's updates are read up to this release. */
  updateMarks: { userId: number; lastSeenId: number };

  collections: Translations<'title' | 'summary'> & {
    id: Generated<number>;
    title: string;
    summary: string | null;
    /** Its place among the shelves, automatic ones included. */
    displayOrder: number;
    isActive: Generated<boolean>;
    isOnHome: Generated<boolean>;
    version: Generated<number>;
  };
  collectionApps: { collectionId: number; appId: number; position: number };
  /** One that ops have never moved or switched has no row. */
  automaticShelves: { sort: AutomaticShelf; displayOrder: number; isOnHome: boolean };
}
