import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useTranslated } from '../../i18n/translated';
import { useLinkedCall, useLinkedId } from '../../lib/linked';
import { useList } from '../../lib/queries';
import { Tag } from '../../ui/Badges';
import { LinkedList } from '../../ui/LinkedList';
import { Empty } from '../../ui/States';
import { Review } from './Review';

/** The reviews of my publisher and of its apps, together. */
export function ReceivedReviews({ publisherId }: { publisherId: number }): ReactElement {
  const t = useDetailWords();
  const translated = useTranslated();
  const linked = useLinkedCall(
    'getRating',
    useLinkedId('review'),
    ({ publisher }) => publisher?.id === publisherId,
  );
  return (
    <LinkedList
      list={useList('listReceivedRatings')}
      linked={linked}
      gone={t.reviewGone}
      empty={<Empty icon={Star} title={t.noReviews} />}
    >
      {(rating) => (
        <Review
          rating={rating}
          about={rating.app && <Tag tone="accent">{translated(rating.app, 'title')}</Tag>}
        />
      )}
    </LinkedList>
  );
}
