import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useLinkedCall, useLinkedId } from '../../lib/linked';
import { useChoice } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { Choices } from '../../ui/Choices';
import { LinkedList } from '../../ui/LinkedList';
import { Empty } from '../../ui/States';
import { Histogram, type RatingStats } from './Histogram';
import { MyRating } from './MyRating';
import { Review } from './Review';
import { type Rated, ratedBy, ratingCalls } from './rated';

export const FEW_REVIEWS = 3;

interface ReviewsProps {
  rated: Rated;
  stats: RatingStats;
  /** Nobody rates their own publisher, or its apps. */
  publisherId: number | undefined;
  /** More follows it on the page, so it starts with a few reviews and grows only when asked. */
  isBrief?: boolean;
}

export function Reviews({ rated, stats, publisherId, isBrief }: ReviewsProps): ReactElement {
  const t = useWords(useHomeWords, useDetailWords);
  const myPublisherId = useProfile()?.publisherId;
  const isOwn = publisherId !== undefined && myPublisherId === publisherId;
  const [sort, setSort] = useChoice('sort', ['newest', 'helpful']);
  const ratings = useList(ratingCalls[rated.kind].list, {
    id: rated.id,
    sort,
    pageSize: isBrief ? FEW_REVIEWS : undefined,
  });
  const linked = useLinkedCall('getRating', useLinkedId('review'), (rating) => {
    const { kind, id } = ratedBy(rating);
    return kind === rated.kind && id === rated.id;
  });
  return (
    <>
      <Histogram stats={stats} />
      {!isOwn && <MyRating rated={rated} />}
      {(ratings.total ?? stats.ratingCount) > 0 && (
        <Choices
          look="links"
          label={t.sort}
          value={sort}
          onChange={setSort}
          options={[
            ['newest', t.newest],
            ['helpful', t.mostHelpful],
          ]}
        />
      )}
      <LinkedList
        list={ratings}
        linked={linked}
        gone={t.reviewGone}
        waitsForTap={isBrief}
        empty={(isOwn || !isBrief) && <Empty isCompact icon={Star} title={t.noReviews} />}
      >
        {(rating) => <Review rating={rating} />}
      </LinkedList>
    </>
  );
}
