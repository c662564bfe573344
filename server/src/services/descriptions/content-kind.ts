import type { Localized } from '@plaza/shared-api';
import type { Reader, Writer } from '../../platform/database/database';
import type { ContentCopy, Moderation } from '../../platform/database/tables';
import type { SearchIndex } from '../search/queries';
import type { ListedTable, Moderate } from '../visibility/queries';

/** One piece of content as a moderator sees it, whatever its kind. */
export interface Content extends ContentCopy {
  /** Null for what nobody here wrote, such as an imported app. */
  authorId: number | null;
  moderation: Moderation;
  /** Who can see it, and so report it. */
  audience: 'everyone' | number | null;
  page: string | null;
  /** What it answers or stands under. */
  context: string | null;
  /** Set where its author can edit it. */
  version?: number;
}

export type FoundContent = Pick<Content, 'authorId' | 'audience'> & Partial<Content>;

/** Something that can be reported. */
export interface ContentKind {
  /** What a notice calls it. */
  label: Localized;
  /** Its title is not words that anyone wrote, such as a review's stars. */
  isKnownByText?: true;
  find(db: Reader, id: number): Promise<FoundContent | undefined>;
  /** Hides or shows it. Null for an account, which is suspended or reset. */
  moderate: Moderate | null;
  /** Tells whom it concerns that it has become public, where a hold kept them from hearing. */
  announce?(tx: Writer, id: number): Promise<void>;
  /** Set for the words that a suspension may hide. */
  hideWithAuthor?(tx: Writer, userId: number, isHidden: boolean): Promise<void>;
}

/** A kind with a public page, which can be searched for, shared and commented on. */
export interface PageKind extends ContentKind {
  table: ListedTable;
  /** The column by which other tables refer to it. */
  referredToBy: string;
  titleColumn: string;
  publisherColumn: string;
  search: SearchIndex;
}

export const paragraphs = (...parts: (string | null | undefined)[]): string | null =>
  parts.filter(Boolean).join('\n\n') || null;

export const everyoneIf = (isPublic: unknown): Content['audience'] => (isPublic ? 'everyone' : null);
