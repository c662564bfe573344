import type { Localized, SuggestionKind } from '@plaza/shared-api';
import type { Generated } from 'kysely';
import type { AppFields, PublisherDetails } from './catalogue';
import type { Endorsed, Json } from './columns';

/** What approving a claim did, so that it can be undone. */
export interface HandOver {
  /** How the claimant came by the receiving publisher, with the version that this gave it. Absent if they had it. */
  publisher?: { kind: 'new' | 'claim'; version: number };
  movedAppIds: number[];
  formerPublisherId: number | null;
}

interface Decided {
  id: Generated<number>;
  version: Generated<number>;
  reason: string | null;
  staffName: string | null;
  decidedAt: Date | null;
}

export interface MakerTables {
  /** A user's and not a publisher's, because a claimant proves before they have one. */
  domainProofs: {
    id: Generated<number>;
    userId: number;
    domain: string;
    token: string;
    isProved: Generated<boolean>;
    /** Monthly checks in a row. */
    failureCount: Generated<number>;
    findings: Json<Localized[]>;
    checkedAt: Date | null;
    /** Null while it is not proved. */
    dueAt: Date | null;
  };
  /** One row for each user and target. It names either an app or a publisher. */
  ownershipClaims: Decided &
    Endorsed & {
      userId: number;
      appId: number | null;
      publisherId: number | null;
      /** The publisher that got it. */
      receiverId: number | null;
      state: 'pending' | 'approved' | 'rejected' | 'closed';
      name: string | null;
      summary: string | null;
      type: PublisherDetails['type'];
      note: string | null;
      effects: Json<HandOver | null>;
      submittedAt: Date;
    };
  /** What people wrote is in their voices, and so leaves with them. */
  suggestions: Decided & {
    kind: SuggestionKind;
    appId: number | null;
    state: 'pending' | 'accepted' | 'declined';
    /** The app's version after accepting, and the fields that this replaced. */
    effects: Json<{ version: number; replaced?: Partial<AppFields> } | null>;
    createdAt: Date;
  };
  suggestionVoices: {
    id: Generated<number>;
    suggestionId: number;
    userId: number;
    title: string | null;
    link: string | null;
    note: string | null;
    createdAt: Date;
  };
}
