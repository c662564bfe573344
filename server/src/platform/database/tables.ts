import type { StaffRole } from '@plaza/shared-api';
import type { ColumnType, Generated } from 'kysely';

/** Read as a value, written as JSON text. */
type Json<Value> = ColumnType<Value, string | undefined, string>;

export type Snapshot = Record<string, unknown>;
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

export interface Tables {
  siteFacts: { key: string; value: string };
  throttleEvents: { id: Generated<number>; key: string; createdAt: Date };

  users: {
    id: Generated<number>;
    /** An E.164 number or a lower-case e-mail address. */
    contact: string | null;
    nickname: string;
    avatarUrl: string | null;
    bio: string | null;
    isDevMode: Generated<boolean>;
    createdAt: Date;
  };
  signInCodes: { contact: string; codeHash: string; wrongTries: number; expiresAt: Date };
  staff: {
    id: Generated<number>;
    username: string;
    usernameKey: string;
    passwordHash: string;
    role: StaffRole;
    isActive: Generated<boolean>;
    version: Generated<number>;
    createdAt: Date;
  };
  sessions: { tokenHash: string; userId: number | null; staffId: number | null; expiresAt: Date };
  auditLog: {
    id: Generated<number>;
    staffId: number | null;
    staffName: string | null;
    action: string;
    targetType: string;
    targetId: number | null;
    before: ColumnType<Snapshot | null, string | null, never>;
    after: ColumnType<Snapshot | null, string | null, never>;
    createdAt: Date;
  };

  /** The approved details. What waits for review is in `publisherApplications`. */
  publishers: PublisherDetails & {
    id: Generated<number>;
    ownerId: number | null;
    nameKey: string;
    status: PublisherStatus;
    version: Generated<number>;
    createdAt: Date;
  };
  publisherApplications: PublisherDetails & {
    userId: number;
    publisherId: number;
    nameKey: string;
    kind: 'new' | 'edit' | 'claim';
    state: 'pending' | 'approved' | 'rejected';
    version: number;
    reviewNote: string | null;
    submittedAt: Date;
  };
  publisherDecisions: {
    id: Generated<number>;
    publisherId: number;
    userId: number;
    /** The version that was judged. */
    version: number;
    isApproved: boolean;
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
    displayOrder: Generated<number>;
    isActive: Generated<boolean>;
    version: Generated<number>;
  };
  categoryAliases: { nameKey: string; categoryId: number };
  apps: {
    id: Generated<number>;
    title: string;
    summary: string | null;
    description: string | null;
    link: string;
    imageUrl: string | null;
    screenshots: Json<string[]>;
    tags: Json<string[]>;
    categoryId: number;
    publisherId: number | null;
    /** Listed by its publisher, and not by ops or an import. */
    isSelfListed: Generated<boolean>;
    displayOrder: Generated<number>;
    isActive: Generated<boolean>;
    version: Generated<number>;
    createdAt: Date;
    updatedAt: Date;
  };

  uploads: {
    id: Generated<number>;
    key: string;
    /** Null for an upload by staff. */
    userId: number | null;
    createdAt: Date;
  };
  /** One holder column is set in each row, so that deleting the holder frees the image. */
  imageUses: {
    uploadId: number;
    userId: number | null;
    applicantId: number | null;
    publisherId: number | null;
    appId: number | null;
  };
}
