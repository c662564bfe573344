import { type PageType, pagePath } from '@plaza/shared-api';
import { Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useProfile } from '../../lib/session';
import { IconButton } from '../../ui/Button';
import { FeedLink } from '../../ui/FeedLink';
import { ReportButton } from '../reports/Report';
import { ShareSheet } from './ShareSheet';

interface PageActionsProps {
  targetType: PageType;
  targetId: number;
  title: string;
  /** Nobody reports what their own publisher made. */
  publisherId?: number;
}

/** Share and report, for the header of a public page. */
export function PageActions({ targetType, targetId, title, publisherId }: PageActionsProps): ReactElement {
  const t = useDetailWords();
  const profile = useProfile();
  const [isSharing, setIsSharing] = useState(false);
  const isMakers = targetType === 'app' || targetType === 'publisher';
  const isOwn =
    targetType === 'user'
      ? profile?.id === targetId
      : publisherId !== undefined && profile?.publisherId === publisherId;

  return (
    <>
      {!isOwn && <ReportButton targetType={targetType} targetId={targetId} />}
      {isMakers && <FeedLink subject={{ [targetType]: targetId }} />}
      <IconButton icon={Share2} label={t.share} onClick={() => setIsSharing(true)} />
      {isSharing && (
        <ShareSheet
          title={title}
          path={pagePath(targetType, targetId)}
          hasBadge={isMakers}
          onClose={() => setIsSharing(false)}
        />
      )}
    </>
  );
}
