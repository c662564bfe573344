import { pagePath } from '@plaza/shared-api';
import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { api } from '../../lib/api';
import { useAction, useList } from '../../lib/queries';
import { Button, LinkButton } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';

export function FollowsPage(): ReactElement {
  const t = { ...useCommonWords(), ...useAccountWords() };
  const unfollowing = useAction((id: number) => api.unfollow({ id }));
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
        {({ id, publisher }) => (
          <Row
            key={id}
            to={pagePath('publisher', publisher.id)}
            lead={<Avatar url={publisher.avatarUrl} name={publisher.name} />}
            title={publisher.name}
            detail={publisher.summary}
            actions={
              <Button
                look="plain"
                disabled={unfollowing.variables === id && !unfollowing.isError}
                onClick={() => unfollowing.mutate(id)}
              >
                {t.unfollow}
              </Button>
            }
          />
        )}
      </EndlessList>
    </Page>
  );
}
