import { reviewPath } from '@plaza/shared-api';
import { both } from '../../platform/in-both-languages';
import { found } from '../../platform/refusal';
import { counted } from '../../services/counts/queries';
import type { ContentKind } from '../../services/descriptions/content-kind';
import { everyoneIf, paragraphs } from '../../services/descriptions/content-kind';
import type { DomainDescription } from '../../services/descriptions/domain';
import { hideableIn } from '../../services/visibility/queries';
import { announceNews } from '../news/news';
import { findPublicRating, findRating } from './queries';
import { announceReply, findReplierOwnerId, subjectOf } from './rate';
import { answersPublicReview, deleteRepliesOf, moderateReply } from './reply-queries';
import { ratingTotals } from './staff-queries';

const ratingKind: ContentKind = {
  label: both('评价', 'review'),
  ...hideableIn('ratings'),
  announce: async (tx, id) => announceNews(tx, found(await findRating(tx, id)).addresseeId),
  isKnownByText: true,
  async find(db, id) {
    const rating = await findRating(db, id);
    if (!rating) return undefined;
    const { moderation, version, comment } = rating;
    return {
      title: '★'.repeat(rating.rating),
      text: comment,
      version,
      moderation,
      authorId: rating.userId,
      audience: everyoneIf(await findPublicRating(db, id)),
      page: reviewPath(rating),
      context: paragraphs(subjectOf(rating), rating.reply),
    };
  },
};

/** A publisher's reply goes by the id of the review that it answers. */
const replyKind: ContentKind = {
  label: both('评价回复', 'reply to a review'),
  moderate: moderateReply,
  announce: async (tx, id) => announceReply(tx, found(await findRating(tx, id))),
  async find(db, id) {
    const [rating, review] = [await findRating(db, id), await ratingKind.find(db, id)];
    const text = rating?.reply ?? rating?.heldReply;
    if (!rating || !text || !review) return undefined;
    return {
      text,
      moderation: rating.reply ? 'visible' : 'held',
      authorId: await findReplierOwnerId(db, rating),
      audience: rating.reply ? review.audience : null,
      page: review.page,
      context: paragraphs(subjectOf(rating), rating.comment),
    };
  },
};

export const ratingDomain = {
  kinds: { rating: ratingKind, reply: replyKind },
  tables: {
    ratingTotals: { backup: 'never', counts: ratingTotals },
    ratings: {
      trigrams: ['comment'],
      audited: { as: 'rating', nameColumn: 'comment' },
      counts: [counted('helpfulCount', 'helpfulVotes', 'ratingId')],
      ofUser: { by: 'userId', download: { hidden: ['heldReply'] } },
      ofPublisher: [
        {
          by: 'publisherId',
          download: { name: 'publisherReplies', only: answersPublicReview },
          erase: deleteRepliesOf,
        },
        { by: 'replierId', download: { name: 'appReplies', only: answersPublicReview }, erase: null },
      ],
    },
    helpfulVotes: { key: ['userId', 'ratingId'], ofUser: { by: 'userId' } },
  },
} satisfies DomainDescription;
