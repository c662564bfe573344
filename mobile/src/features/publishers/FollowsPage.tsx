import { type Output, pagePath } from '@plaza/shared-api';
import { UsersRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { api } from '../../lib/api';
import { useList } from '../../lib/queries';
import { useToggle } from '../../lib/use-toggle';
import { Button, LinkButton } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';

function FollowRow({ follow: { id, publisher } }: { follow: Output<'follow'> }): ReactNode {
  const t = useAccountWords();
  const following = useToggle({ isOn: true, count: 0 }, () => api.unfollow({ id }));
  if (!following.isOn) return null;
  return (
    <Row
      to={pagePath('publisher', publisher.id)}
      lead={<Avatar url={publisher.avatarUrl} name={publisher.name} />}
      title={publisher.name}
      detail={publisher.summary}
      actions={
        <Button look="plain" onClick={() => following.flip()}>
          {t.unfollow}
        </Button>
      }
    />
  );
}

export function FollowsPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  return (
    <Page title={t.following}>
      <EndlessList
        list={useList('listFollows')}
        empty={
          <Empty
            icon={UsersRound}
            title={t.noFollows}
            action={<LinkButton to="/Home/find">{t.discover}</LinkButton>}
          />
        }
      >
        {(follow) => <FollowRow key={follow.id} follow={follow} />}
      </EndlessList>
    </Page>
  );
}
