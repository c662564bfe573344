import type { ParsedInput, Result } from '@plaza/shared-api';
import type { Generated, Selectable } from 'kysely';
import type { Appreciated, Endorsed, Json, Kept, Moderated, Rated, Stored } from './columns';

export type PublisherStatus = 'pending' | 'approved' | 'rejected' | 'suspended';

export interface PublisherDetails {
  name: string;
  summary: string | null;
  description: string | null;
  avatarUrl: string | null;
  website: string | null;
  appLink: string | null;
  type: 'personal' | 'organization';
}

/** What staff may set on an app. */
export type AppFields = Pick<Result<'adminGetApp'>, keyof ParsedInput<'adminCreateApp'>>;

export type StoredApp = Selectable<CatalogueTables['apps']>;

export interface CatalogueTables {
  /** The approved details. What waits for review is in `publisherApplications`. */
  publishers: PublisherDetails &
    Appreciated &
    Rated & {
      id: Generated<number>;
      followerCount: Kept;
      ownerId: number | null;
      nameKey: string;
      nameSkeleton: string;
      /** While it has an owner: what ops or an import had made it. It goes back to that when the owner leaves. */
      catalogueDetails: Json<PublisherDetails | null>;
      status: PublisherStatus;
      isOwnerSuspended: Generated<boolean>;
      /** The proved domain that its website lies under. Written only by `refreshPublisherBadge`. */
      websiteDomain: string | null;
      /** Written only by `refreshVisibility`. */
      isPublic: Generated<boolean>;
      version: Generated<number>;
      createdAt: Date;
    };
  /** Former names, by which an import still finds a publisher. One that an owner chose leaves with the owner. */
  publisherAliases: { nameKey: string; publisherId: number; isFromOwner: boolean };
  publisherApplications: PublisherDetails &
    Endorsed & {
      userId: number;
      publisherId: number;
      nameKey: string;
      kind: 'new' | 'edit' | 'claim';
      state: 'pending' | 'approved' | 'rejected';
      version: number;
      reviewNote: string | null;
      isDismissed: Generated<boolean>;
      submittedAt: Date;
    };
  publisherDecisions: {
    id: Generated<number>;
    publisherId: number;
    userId: number;
    /** The version that was judged. */
    version: number;
    isApproved: boolean;
    isTakenBack: Generated<boolean>;
    /** The public details before an approval, for as long as it can be taken back. */
    replaced: Json<PublisherDetails | null>;
    reviewNote: string | null;
    staffName: string;
    submittedAt: Date;
    createdAt: Date;
  };

  categories: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    altName: string | null;
    parentId: number | null;
    appCount: Kept;
    publicAppCount: Kept;
    displayOrder: Generated<number>;
    isActive: Generated<boolean>;
    version: Generated<number>;
  };
  categoryAliases: { nameKey: string; categoryId: number };
  apps: Stored<AppFields> &
    Moderated &
    Appreciated &
    Rated & {
      id: Generated<number>;
      /** Written only by `refreshLatestRelease`. */
      latestReleaseId: number | null;
      /** The start of 1970 while there is no release, so that such apps sort last. */
      lastReleasedAt: Generated<Date>;
      /** Listed by its publisher, and not by ops or an import. */
      isSelfListed: Generated<boolean>;
      /** Decided by `refreshVisibility`. */
      isPublic: Generated<boolean>;
      /** Written only by `refreshAppBadges`. */
      verifiedDomain: string | null;
      popularity: Generated<number>;
      version: Generated<number>;
      createdAt: Date;
      updatedAt: Date;
    };

  uploads: {
    id: Generated<number>;
    key: string;
    /** Null for an upload by staff. */
    userId: number | null;
    /** In bytes. Null for an upload that release 0.1.0 stored. */
    size: number | null;
    /** The row stays until its files are gone, so that a failed removal is tried again. */
    isDiscarded: Generated<boolean>;
    createdAt: Date;
  };
  /** One holder column is set in each row, so that deleting the holder frees the image. */
  imageUses: {
    id: Generated<number>;
    uploadId: number;
    userId: number | null;
    applicantId: number | null;
    publisherId: number | null;
    appId: number | null;
    postId: number | null;
    caseId: number | null;
    sanctionId: number | null;
    decisionId: number | null;
    bannerId: number | null;
    siteTextId: number | null;
  };
}
