import { type ParsedInput, reviewPath } from '@plaza/shared-api';
import { notify } from '../../accounts/system-messages/notify';
import { findPublicTarget } from '../../catalogue/page-queries';
import { findOwnerId } from '../../catalogue/publishers/queries';
import type { PublisherCaller, UserCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { checkVersion, forbidden, found, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { refuseWatchedWords } from '../../services/watched-words/screening';
import { queueMail } from '../mail/queueing';
import { announceNews } from '../news/news';
import {
  deleteRatingBy,
  deleteVotesOn,
  findPublicRating,
  findRating,
  findRatingBy,
  putRating,
  putVote,
  type Rated,
  type Rating,
  type RatingWithPublisher,
} from './queries';
import { putReply } from './reply-queries';

const ownRefusals = {
  publisher: both('不能给自己评分。', 'You cannot rate your own publisher.'),
  app: both('不能给自己的应用评分。', 'You cannot rate your own app.'),
};

export function rate(
  site: Site,
  { userId, publisherId: ownId }: UserCaller,
  rated: Rated,
  { rating, comment = null }: Omit<ParsedInput<'rateApp'>, 'id'>,
): Promise<Rating> {
  return site.database.write(
    async (tx) => {
      const { publisherId } = found(await findPublicTarget(tx, rated));
      if (ownId !== null && ownId === publisherId)
        throw new Refusal('FORBIDDEN', ownRefusals[rated.targetType]);
      const earlier = await findRatingBy(tx, userId, rated);
      if (earlier?.rating === rating && earlier.comment === comment) return earlier;
      // The votes were for what it said before.
      if (earlier?.helpfulCount) await deleteVotesOn(tx, earlier.id);
      const ratingId = await putRating(tx, rated, { userId, rating, comment });
      await site.moderation.screenItem(
        tx,
        { targetType: 'rating', targetId: ratingId, authorId: userId },
        { comment },
      );
      if (!earlier) await announceNews(tx, publisherId);
      if (!earlier && publisherId && rated.targetType === 'app')
        await queueMail(tx, await findOwnerId(tx, publisherId), 'review', ratingId);
      return found(await findRatingBy(tx, userId, rated));
    },
    { isBrief: true },
  );
}

export const findReplierOwnerId = async (db: Reader, rating: Rating): Promise<number | null> => {
  const replierId = rating.publisherId ?? rating.replierId;
  return replierId && findOwnerId(db, replierId);
};

/** The name of what was rated. */
export const subjectOf = (rating: Rating): string => rating.app?.title ?? rating.addresseeName;

export async function announceReply(tx: Writer, rating: Rating): Promise<void> {
  await notify(tx, [rating.userId], {
    title: both('发布者回复了你的评价', 'A publisher answered your review'),
    content: rating.app
      ? both('打开应用页面即可查看回复。', "Open the app's page to read the answer.")
      : both('打开发布者主页即可查看回复。', "Open the publisher's page to read the answer."),
    quote: { text: subjectOf(rating), userId: await findReplierOwnerId(tx, rating) },
    link: reviewPath(rating),
  });
}

export function replyToRating(
  site: Site,
  caller: PublisherCaller,
  { id, reply, version }: ParsedInput<'replyToRating'>,
): Promise<RatingWithPublisher> {
  return site.database.write(async (tx) => {
    const rating = found(await findPublicRating(tx, id));
    const { publisher } = rating;
    if (publisher?.id !== caller.publisherId) throw forbidden();
    if (reply === undefined) return { ...rating, publisher };
    await refuseWatchedWords(tx, { reply });
    checkVersion(
      version,
      rating.version,
      both(
        '你打开之后，作者修改了这条评价。请查看最新内容后再回复。',
        'Its author changed this review after you opened it. Read it again, then reply.',
      ),
    );
    await putReply(tx, id, reply, {
      repliedVersion: rating.version,
      replierId: rating.app && caller.publisherId,
    });
    await site.moderation.screenItem(
      tx,
      { targetType: 'reply', targetId: id, authorId: caller.userId },
      { reply },
    );
    const answered = found(await findRating(tx, id));
    if (answered.reply && (!rating.reply || rating.isReplyToEarlier)) await announceReply(tx, answered);
    return { ...answered, publisher };
  });
}

export function voteHelpful(
  site: Site,
  { userId }: UserCaller,
  { id, isHelpful }: ParsedInput<'voteHelpful'>,
): Promise<Rating> {
  return site.database.write(async (tx) => {
    if (found(await findPublicRating(tx, id)).userId === userId) {
      throw new Refusal('FORBIDDEN', {
        'zh-CN': '不能给自己的评价投票。',
        en: 'You cannot vote for your own review.',
      });
    }
    await putVote(tx, { userId, ratingId: id }, isHelpful);
    return found(await findPublicRating(tx, id));
  });
}

export async function withdrawRating(site: Site, { userId }: UserCaller, rated: Rated): Promise<null> {
  await site.database.write((tx) => deleteRatingBy(tx, userId, rated));
  return null;
}
