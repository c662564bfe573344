import type { Language } from '@plaza/shared-api';
import type { Generated } from 'kysely';
import type { Kept, Moderated } from './columns';

export type Side = 'user' | 'publisher';

export type MailKind = 'chat' | 'review' | 'digest';

export interface MessagingTables {
  mailChoices: Record<MailKind, Generated<boolean>> & {
    userId: number;
    language: Language;
    /** In every mail. It can only switch mail off. */
    token: string;
  };
  /** A mail is worded when it is sent, from how things stand then. */
  mailQueue: {
    id: Generated<number>;
    userId: number;
    kind: MailKind;
    /** A chat, a review, or the last release that a digest has covered. */
    subjectId: number;
    attemptCount: Generated<number>;
    dueAt: Date;
  };
  chats: {
    id: Generated<number>;
    userId: number;
    publisherId: number;
    hasUserWritten: Generated<boolean>;
    /** The latest message that each side can still see. */
    userLastId: number | null;
    publisherLastId: number | null;
    userUnread: Kept;
    publisherUnread: Kept;
  };
  chatMessages: Moderated & {
    id: Generated<number>;
    chatId: number;
    sender: Side;
    content: string;
    clientId: string | null;
    isRead: Generated<boolean>;
    isDeletedByUser: Generated<boolean>;
    isDeletedByPublisher: Generated<boolean>;
    createdAt: Date;
  };
  /** `side` is the one that blocks. */
  blocks: { id: Generated<number>; userId: number; publisherId: number; side: Side };
  systemMessages: {
    id: Generated<number>;
    audience: 'all' | 'publishers' | 'user';
    recipientId: number | null;
    isAutomatic: Generated<boolean>;
    /** Open pages have been told of it. */
    isAnnounced: Generated<boolean>;
    type: 'notice' | 'warning' | 'system';
    priority: 'low' | 'normal' | 'high' | 'urgent';
    title: string;
    content: string;
    titleEn: string | null;
    contentEn: string | null;
    link: string | null;
    /** Another user's words that name a notice's subject. They leave with that user's account. */
    quote: string | null;
    quotedUserId: number | null;
    publishAt: Date;
    expiresAt: Date | null;
    readCount: Kept;
    version: Generated<number>;
    createdAt: Date;
  };
  systemMessageStates: {
    userId: number;
    messageId: number;
    isRead: Generated<boolean>;
    isDeleted: Generated<boolean>;
  };
}
