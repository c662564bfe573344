import type { Reader, Writer } from './database/database';
import type { TargetType } from './database/tables';

export type Texts = Readonly<Record<string, string | readonly string[] | null | undefined>>;

export interface TargetRef {
  targetType: TargetType;
  targetId: number;
}

/** One of the two is set. */
export interface ClaimTarget {
  appId: number | null;
  publisherId: number | null;
}

/** What the areas below moderation ask of it. Each runs inside the caller's transaction. */
export interface ModerationHooks {
  /**
   * Call this after a user's item is written. A watched word refuses it, which rolls the write back, or holds it.
   * No edit frees a held or removed item: only a moderator does. Words that repeat a standing removal are held too.
   * Text from outside, such as a feed's, has no author.
   */
  screenItem(tx: Writer, item: TargetRef & { authorId: number | null }, texts: Texts): Promise<void>;
  /** Call this after any other edit, so that no moderator clears, dismisses or restores text that they did not see. */
  outdateOpenCases(tx: Writer, target: TargetRef): Promise<unknown>;
  /** Ends the appeals of those whose applications for a publisher can no longer be approved: one user's, or everyone's. */
  withdrawRejections(tx: Writer, publisherId: number, userId?: number): Promise<void>;
  /** Call this when something gets an owner. Everyone else who claims it, or a part of it, is told. */
  closeClaimsOn(tx: Writer, target: ClaimTarget, ownerId: number): Promise<void>;
  requiresTwoModerators(db: Reader): Promise<boolean>;
  /** Call this when a contact joins an account, which then inherits the suspensions of a deleted one. */
  resumeKeptSuspensions(tx: Writer, userId: number, contact: string): Promise<void>;
}
