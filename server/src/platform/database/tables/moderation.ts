import type { Result } from '@plaza/shared-api';
import type { Generated } from 'kysely';
import type { Json, Kept, Moderation } from './columns';

export type TargetType = Result<'decideCase'>['targetType'];

/** What a reported thing looks like, whatever its kind. */
export interface ContentCopy {
  title: string | null;
  text: string | null;
  images: string[];
}

/** What an appeal needs in order to give back: reset profile fields, a removed reply, or the rejected application's version. */
export interface Taken {
  profile?: { nickname?: string; avatarUrl?: string | null; bio?: string | null };
  reply?: string;
  version?: number;
  hidesWords?: boolean;
  /** Where a suspension took the place of another: when the first began. */
  since?: number;
}

export type CaseOutcome = NonNullable<Result<'decideCase'>['outcome']>;

/** What a decision changed, so that it can be taken back. */
export interface Effects {
  /** The reported thing's state; null where it did not exist. */
  moderation: { before: Moderation | null; after: Moderation | null };
  /** Its version when it was judged. */
  version?: number;
  imposedSanctionIds: number[];
  liftedSanctionIds: number[];
  /** The cases whose outcome changed, with the one that they had. */
  cases: { id: number; outcome: CaseOutcome | null }[];
}

export interface ModerationTables {
  watchedWords: {
    id: Generated<number>;
    word: string;
    wordKey: string;
    action: 'refuse' | 'hold';
    isWholeWord: Generated<boolean>;
    createdAt: Date;
  };
  sanctions: {
    id: Generated<number>;
    userId: number;
    kind: 'rejection' | 'removal' | 'suspension';
    targetType: TargetType;
    targetId: number;
    title: string;
    reason: string;
    taken: Json<Taken>;
    /** A hash of the removed words, by which they are known if they are sent again. */
    textKey: string | null;
    until: Date | null;
    liftedAt: Date | null;
    createdAt: Date;
  };
  cases: {
    id: Generated<number>;
    kind: 'report' | 'held' | 'appeal';
    targetType: TargetType;
    targetId: number;
    authorId: number | null;
    sanctionId: number | null;
    copy: Json<ContentCopy | null>;
    statement: string | null;
    reportCount: Kept;
    /** Where the thing stood when the case opened. */
    page: string | null;
    isRepeat: Generated<boolean>;
    effects: Json<Effects | null>;
    outcome: CaseOutcome | null;
    reason: string | null;
    staffName: string | null;
    version: Generated<number>;
    createdAt: Date;
    closedAt: Date | null;
  };
  reports: {
    id: Generated<number>;
    caseId: number;
    userId: number;
    reason: 'spam' | 'abuse' | 'illegal' | 'other';
    note: string | null;
    createdAt: Date;
  };
  /** Suspensions that outlive a deleted account. */
  keptSuspensions: {
    contactHash: string;
    targetType: 'user' | 'publisher';
    reason: string;
    until: Date | null;
    wasAppealed: boolean;
  };
  deskClaims: {
    queue: 'application' | 'case' | 'claim' | 'suggestion';
    itemId: number;
    staffId: number;
    expiresAt: Date;
  };
  deskNotes: {
    id: Generated<number>;
    publisherId: number | null;
    caseId: number | null;
    claimId: number | null;
    suggestionId: number | null;
    staffName: string;
    text: string;
    createdAt: Date;
  };
}
