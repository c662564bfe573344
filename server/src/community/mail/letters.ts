import { type Language, type Pair, releasePath, reviewPath, textIn, translated } from '@plaza/shared-api';
import { findUser } from '../../accounts/users/queries';
import { findPublicPublisher } from '../../catalogue/publishers/queries';
import type { Reader } from '../../platform/database/database';
import type { MailKind } from '../../platform/database/tables';
import { findChatById } from '../chat/queries';
import { findPublicRating } from '../ratings/queries';
import { listUpdates } from '../updates/queries';
import type { QueuedMail } from './queries';

const LISTED_UPDATES = 30;

export interface Letter {
  subject: string;
  /** Each is a sentence and the path that it leads to. */
  entries: [text: string, path: string][];
}

/** Undefined when there is nothing left to tell. No letter quotes a chat or a review. */
type Write = (db: Reader, mail: QueuedMail, language: Language) => Promise<Letter | undefined>;

const single = (language: Language, subject: Pair, action: Pair, path: string): Letter => ({
  subject: textIn(language, subject),
  entries: [[textIn(language, action), path]],
});

const aboutChat: Write = async (db, { userId, subjectId }, language) => {
  const chat = await findChatById(db, subjectId);
  const publisher = chat && (await findPublicPublisher(db, chat.publisherId));
  if (!chat || !publisher) return undefined;
  const isUser = chat.userId === userId;
  if (isUser ? chat.userUnread === 0 : chat.publisherUnread === 0 || publisher.ownerId !== userId)
    return undefined;
  const name = isUser ? publisher.name : (await findUser(db, chat.userId))?.nickname;
  const path = isUser ? `/Chat/${chat.publisherId}` : `/Chat/${chat.userId}?as=publisher`;
  return name
    ? single(
        language,
        [`${name} 给你发来了私信`, `${name} wrote to you`],
        ['查看未读消息：', 'Read the unread messages:'],
        path,
      )
    : undefined;
};

const aboutReview: Write = async (db, { subjectId }, language) => {
  const review = await findPublicRating(db, subjectId);
  if (!review?.app) return undefined;
  const [title, stars] = [translated(review.app, 'title', language), review.rating];
  return single(
    language,
    [`“${title}”收到了一条 ${stars} 星评价`, `“${title}” has a new ${stars}-star review`],
    ['查看并回复：', 'Read it, and answer:'],
    reviewPath(review),
  );
};

const digest: Write = async (db, { userId, subjectId }, language) => {
  const { data } = await listUpdates(db, userId, { page: 1, pageSize: LISTED_UPDATES });
  const fresh = data.filter(({ release }) => release.id > subjectId);
  if (fresh.length === 0) return undefined;
  return {
    subject: textIn(language, ['你关注的应用本周有更新', 'This week’s updates to your apps']),
    entries: [
      ...fresh.map(({ app, release }): [string, string] => [
        `${translated(app, 'title', language)} ${release.version}`,
        releasePath({ applicationId: app.applicationId, id: release.id }),
      ]),
      [textIn(language, ['全部更新：', 'All your updates:']), '/MyList/Updates'],
    ],
  };
};

export const letters: Record<MailKind, Write> = { chat: aboutChat, review: aboutReview, digest };
