import { type Output, pagePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useBrowseWords } from '../../i18n/browse';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import text from '../../ui/text.module.css';
import { VerifiedMark } from '../../ui/VerifiedMark';

type Publisher = Output<'getPublisher'>;

export function MeanRating({ stats }: Pick<Publisher, 'stats'>): ReactElement {
  const t = useBrowseWords();
  return (
    <span className={text.small}>
      {stats.ratingAverage === null
        ? t.noRatings
        : `${stats.ratingAverage.toFixed(1)} · ${t.ratingCount(stats.ratingCount)}`}
    </span>
  );
}

export function PublisherRow({
  publisher: { id, name, avatarUrl, summary, stats, verifiedDomain },
}: {
  publisher: Publisher;
}): ReactElement {
  const t = useBrowseWords();
  const note = (
    <>
      <MeanRating stats={stats} /> · {t.followerCount(stats.followerCount)}
    </>
  );
  return (
    <Row
      to={pagePath('publisher', id)}
      lead={<Avatar url={avatarUrl} name={name} />}
      title={name}
      detail={summary}
      note={note}
      trail={<VerifiedMark domain={verifiedDomain} />}
    />
  );
}
