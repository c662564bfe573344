import type { Generated } from 'kysely';
import type { Appreciated, Json, Kept, Moderated } from './columns';

export type RecordType = 'like' | 'favorite' | 'contentFootprint' | 'appFootprint';

/** A figure of the whole site has the subject 0. */
export type Metric =
  | `app.${'view' | 'open'}`
  // Views and opens together, as release 0.1.0 counted them.
  | 'app.visit'
  | 'publisher.view'
  | 'publisher.open'
  | `site.${'visit' | 'signUp' | 'post' | 'review' | 'reviewSeconds' | 'failedSend'}`;

export interface CommunityTables {
  posts: Moderated &
    Appreciated & {
      id: Generated<number>;
      publisherId: number;
      /** Written only by `refreshVisibility`. */
      isPublic: Generated<boolean>;
      title: string;
      content: string | null;
      images: Json<string[]>;
      version: Generated<number>;
      createdAt: Date;
      updatedAt: Date;
    };
  follows: { id: Generated<number>; userId: number; publisherId: number; createdAt: Date };
  ratings: Moderated & {
    id: Generated<number>;
    userId: number;
    /** What was rated: one of the two is set. */
    publisherId: number | null;
    appId: number | null;
    /** The publisher that answered a review of an app. The app may have passed to another since. */
    replierId: number | null;
    rating: number;
    comment: string | null;
    reply: string | null;
    /** A reply that waits for a moderator. `reply` is null meanwhile. */
    heldReply: string | null;
    version: Generated<number>;
    /** The version that the reply answered. */
    repliedVersion: Generated<number>;
    isHiddenWithAuthor: Generated<boolean>;
    helpfulCount: Kept;
    createdAt: Date;
    updatedAt: Date;
  };
  helpfulVotes: { userId: number; ratingId: number };
  comments: Moderated & {
    id: Generated<number>;
    /** Null on the marker of a deleted comment. */
    userId: number | null;
    appId: number | null;
    postId: number | null;
    publisherId: number | null;
    parentId: number | null;
    content: string;
    isDeleted: Generated<boolean>;
    isHiddenWithAuthor: Generated<boolean>;
    replyCount: Kept;
    createdAt: Date;
  };
  records: {
    id: Generated<number>;
    userId: number;
    recordType: RecordType;
    appId: number | null;
    postId: number | null;
    createdAt: Date;
  };
  newsMarks: { publisherId: number; kind: string; lastSeenId: number };
  dailyFigures: { metric: Metric; subjectId: number; day: string; amount: number };
}
