import { pagePath } from '@plaza/shared-api';
import { Award, BadgeCheck, IdCard, Inbox, Repeat2, Settings } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAccountWords } from '../../i18n/account';
import { useBrowseWords } from '../../i18n/browse';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useDomainWords } from '../../i18n/makers';
import { toId, useParam } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { UnreadBadge } from '../../ui/Badges';
import { IconButton } from '../../ui/Button';
import { Figures } from '../../ui/Figures';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Loaded } from '../../ui/States';
import { AppEditor } from '../app-editor/AppEditor';
import { useUnreadCounts } from '../messages/live-events';
import { useNews } from '../messages/news';
import {
  isSettled,
  PublisherApplicationStatus,
  useMyPublisherApplication,
} from '../publisher-application/PublisherApplicationStatus';
import { PublishersOnly } from '../publisher-application/PublishersOnly';
import { BadgeSheet } from '../sharing/BadgeSheet';
import { AppFigures } from './AppFigures';
import { MyAppsAndPosts } from './MyAppsAndPosts';
import { VisitChart } from './VisitChart';

function Overview({ publisherId: id }: { publisherId: number }): ReactElement {
  const t = useWords(useDomainWords, useDetailWords, useBrowseWords, useCommonWords, useDevelopWords);
  const [showsBadge, setShowsBadge] = useState(false);
  const publisherApplication = useMyPublisherApplication().data;
  const unread = useUnreadCounts().publisher + useNews().total;
  return (
    <Loaded query={useCall('getPublisher', { id })}>
      {({ name, avatarUrl, stats, verifiedDomain }) => (
        <>
          {publisherApplication && !isSettled(publisherApplication) && (
            <PublisherApplicationStatus publisherApplication={publisherApplication} />
          )}
          <div className={layout.rows}>
            <Row
              to={pagePath('publisher', id)}
              lead={<Avatar url={avatarUrl} name={name} />}
              title={name}
              detail={t.publicPage}
            />
            <div className={layout.entry}>
              <Figures
                figures={[
                  { label: t.followers, value: stats.followerCount, to: '/My/message-detail?type=follow' },
                  {
                    label: stats.ratingCount > 0 ? t.ratingCount(stats.ratingCount) : t.noRatings,
                    value: stats.ratingAverage?.toFixed(1),
                    to: '/My/message-detail?type=rating',
                  },
                  { label: t.likes, value: stats.likeCount, to: '/My/message-detail?type=interaction' },
                ]}
              />
            </div>
            <Row icon={Inbox} title={t.inbox} to="/My/messages" trail={<UnreadBadge count={unread} />} />
            <Row icon={IdCard} title={t.publisherDetails} to="/Account/Develop" />
            <Row icon={BadgeCheck} title={t.domains} detail={verifiedDomain} to="/My/domains" />
            <Row icon={Award} title={t.badge} onClick={() => setShowsBadge(true)} />
          </div>
          {showsBadge && <BadgeSheet path={pagePath('publisher', id)} onClose={() => setShowsBadge(false)} />}
          <VisitChart />
          <AppFigures />
          <MyAppsAndPosts />
        </>
      )}
    </Loaded>
  );
}

export function DevelopPage(): ReactElement {
  const t = useWords(useAccountWords, useDevelopWords);
  const navigate = useNavigate();
  const [edited] = useParam('app');
  if (edited) {
    return (
      <Page title={toId(edited) ? t.editApp : t.addApp}>
        <PublishersOnly>{() => <AppEditor appId={toId(edited)} />}</PublishersOnly>
      </Page>
    );
  }
  const actions = (
    <>
      <IconButton icon={Repeat2} label={t.switchIdentity} onClick={() => navigate('/Switch')} />
      <IconButton icon={Settings} label={t.settings} onClick={() => navigate('/Setting')} />
    </>
  );
  return (
    <Page isRoot title={t.developerHome} actions={actions}>
      <PublishersOnly>{({ publisherId }) => <Overview publisherId={publisherId} />}</PublishersOnly>
    </Page>
  );
}
