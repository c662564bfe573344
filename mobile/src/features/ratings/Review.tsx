import { ThumbsUp } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { api, refresh } from '../../lib/api';
import { useCall } from '../../lib/queries';
import { useActiveUser } from '../../lib/session';
import { useFlipAsUser } from '../../lib/sign-in';
import { useToggle } from '../../lib/use-toggle';
import { Callout } from '../../ui/Badges';
import { Button } from '../../ui/Button';
import { Byline } from '../../ui/Byline';
import layout from '../../ui/layout.module.css';
import { Prose, squeezeBlankLines } from '../../ui/Prose';
import { Stars } from '../../ui/Stars';
import text from '../../ui/text.module.css';
import { ReportButton } from '../reports/Report';
import { ReplySheet } from './ReplySheet';
import styles from './Reviews.module.css';
import { type Rating, ratedBy, ratingCalls } from './rated';

/** In a list that mixes several things' reviews, `about` says whose this is. */
export function Review({ rating, about }: { rating: Rating; about?: ReactNode }): ReactElement {
  const t = useDetailWords();
  const activeUser = useActiveUser();
  const [isReplying, setIsReplying] = useState(false);
  const rated = ratedBy(rating);
  const { listVotes } = ratingCalls[rated.kind];
  const votes = useCall(listVotes, activeUser !== null && { id: rated.id }).data;
  // An edit takes the review's votes away, mine among them.
  const votedVersion = useRef(rating.version);
  useEffect(() => {
    if (votedVersion.current !== rating.version) void refresh(listVotes);
    votedVersion.current = rating.version;
  }, [rating.version, listVotes]);
  const helpful = useToggle(
    { isOn: rating.helpfulCount > 0 && Boolean(votes?.includes(rating.id)), count: rating.helpfulCount },
    (isHelpful) => api.voteHelpful({ id: rating.id, isHelpful }),
  );
  const isMine = activeUser?.id === rating.user.id;
  const vote = useFlipAsUser(`helpful.${rating.id}`, helpful, votes !== undefined && !isMine);
  const isOfMyPublisher = rating.publisher !== null && activeUser?.publisherId === rating.publisher.id;
  const heldReplies = useCall('listMyHeldReplies', isOfMyPublisher && {}).data;
  const heldReply = isOfMyPublisher ? heldReplies?.find(({ id }) => id === rating.id)?.heldReply : undefined;
  return (
    <article className={layout.entry}>
      <Byline user={rating.user} at={rating.updatedAt}>
        {!isMine && <ReportButton targetType="rating" targetId={rating.id} />}
      </Byline>
      <div className={layout.wrap}>
        <Stars value={rating.rating} />
        {rating.isEdited && <span className={text.small}>{t.edited}</span>}
        {about}
      </div>
      {rating.comment && <Prose>{rating.comment}</Prose>}
      {rating.reply && (
        <div className={styles.reply}>
          <p className={layout.quote}>
            <strong>{rating.isReplyToEarlier ? t.replyToEarlier : t.publisherReply}</strong>{' '}
            {squeezeBlankLines(rating.reply)}
          </p>
          {!isOfMyPublisher && <ReportButton targetType="reply" targetId={rating.id} />}
        </div>
      )}
      {heldReply && (
        <Callout tone="warning" title={t.replyHeld}>
          <p>“{squeezeBlankLines(heldReply)}”</p>
          <p>{t.replyHeldDetail}</p>
        </Callout>
      )}
      <div className={styles.actions}>
        {rating.comment && (
          <Button look="quiet" icon={ThumbsUp} aria-pressed={helpful.isOn} disabled={isMine} onClick={vote}>
            {t.helpful} {helpful.count > 0 && helpful.count}
          </Button>
        )}
        {isOfMyPublisher && (
          <Button look="plain" onClick={() => setIsReplying(true)}>
            {rating.reply || heldReply ? t.editReply : t.reply}
          </Button>
        )}
      </div>
      {isReplying && (
        <ReplySheet rating={rating} heldReply={heldReply} onClose={() => setIsReplying(false)} />
      )}
    </article>
  );
}
