import { commentPath, pagePath } from '@plaza/shared-api';
import { Bookmark, Heart, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useDetailWords } from '../../i18n/detail';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useChoice } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { LinkButton } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import { useSeeNews } from '../messages/news';
import { PublishersOnly } from '../publisher-application/PublishersOnly';
import { ReceivedReviews } from '../ratings/ReceivedReviews';

function Followers(): ReactElement {
  const t = useWords(useAccountWords, useDetailWords);
  const format = useFormat();
  return (
    <EndlessList list={useList('listMyFollowers')} empty={<Empty title={t.nothingHere} />}>
      {({ id, user, createdAt }) => (
        <Row
          key={id}
          to={pagePath('user', user.id)}
          lead={<Avatar url={user.avatarUrl} name={user.nickname} />}
          title={user.nickname}
          note={format.ago(createdAt)}
          actions={
            <LinkButton look="plain" to={`/Chat/${user.id}?as=publisher`}>
              {t.chat}
            </LinkButton>
          }
        />
      )}
    </EndlessList>
  );
}

const icons = { comment: MessageCircle, like: Heart, favorite: Bookmark };

function Interactions(): ReactElement {
  const t = useWords(useAccountWords, useDevelopWords);
  const format = useFormat();
  const deeds = { comment: t.commented, like: t.liked, favorite: t.favorited };
  return (
    <EndlessList list={useList('listMyInteractions')} empty={<Empty title={t.nothingHere} />}>
      {({ id, commentId, kind, user, text, targetType, targetId, targetTitle, createdAt }) => (
        <Row
          key={id}
          to={
            commentId ? commentPath({ targetType, targetId, id: commentId }) : pagePath(targetType, targetId)
          }
          icon={icons[kind]}
          title={`${user?.nickname ?? t.someone} ${deeds[kind](targetTitle)}`}
          detail={text}
          note={format.ago(createdAt)}
        />
      )}
    </EndlessList>
  );
}

export function InboxListPage(): ReactElement {
  const t = useDevelopWords();
  const [type] = useChoice('type', ['follow', 'interaction', 'rating']);
  useSeeNews(type);
  return (
    <Page title={{ follow: t.newFollowers, interaction: t.interactions, rating: t.ratings }[type]}>
      <PublishersOnly>
        {({ publisherId }) =>
          ({
            follow: <Followers />,
            interaction: <Interactions />,
            rating: <ReceivedReviews publisherId={publisherId} />,
          })[type]
        }
      </PublishersOnly>
    </Page>
  );
}
