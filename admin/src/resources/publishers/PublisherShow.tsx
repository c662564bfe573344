import { Button } from '@mui/material';
import { pagePath } from '@plaza/shared-api';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useReference } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { useRecord } from '../../providers/records';
import type { RecordOf } from '../../providers/resource-table';
import { useAfterWrite } from '../../providers/use-after-write';
import { Columns, Section } from '../../ui/Page';
import { ShowPage } from '../../ui/ShowPage';
import { StatusTag } from '../../ui/Tag';
import { Facts, OuterLink, Time } from '../../ui/text';
import { UserLink } from '../links';
import { RelatedLists } from '../RelatedLists';
import { PublisherActions } from './PublisherActions';
import { PublisherProfile } from './PublisherProfile';

function Owner({ id }: { id: number }): ReactElement {
  const { referenceRecord } = useReference<RecordOf<'users'>>({ reference: 'users', id });
  return <UserLink user={referenceRecord ?? { id, nickname: `#${id}` }} />;
}

function StatusAndFigures(): ReactElement {
  const t = useText();
  const afterWrite = useAfterWrite();
  const { id, status, ownerId, stats, commentCount, createdAt, verifiedDomain } = useRecord<'publishers'>();
  const recount = useMutation({
    mutationFn: () => api.refreshPublisherStats({ id }),
    onSuccess: () => afterWrite('done.recounted'),
  });
  return (
    <Section
      title={t('publisher.standing')}
      action={
        <Button size="small" disabled={recount.isPending} onClick={() => recount.mutate()}>
          {t('publisher.recount')}
        </Button>
      }
    >
      <Facts
        facts={{
          status: <StatusTag status={status} />,
          owner: ownerId ? <Owner id={ownerId} /> : t('publisher.ownerless'),
          verifiedDomain,
          rating: stats.ratingAverage
            ? `${stats.ratingAverage.toFixed(1)} (${stats.ratingCount})`
            : t('publisher.noRatings'),
          followerCount: stats.followerCount,
          likeCount: stats.likeCount,
          favoriteCount: stats.favoriteCount,
          commentCount,
          createdAt: <Time value={createdAt} />,
        }}
      />
    </Section>
  );
}

function PublisherDetails(): ReactElement {
  const t = useText();
  const publisher = useRecord<'publishers'>();
  const { id } = publisher;
  return (
    <Columns
      aside={
        <>
          <StatusAndFigures />
          <RelatedLists resources={['applications', 'posts', 'ratings']} filter={{ publisherId: id }} />
        </>
      }
    >
      <Section
        title={t('user.profile')}
        action={
          publisher.isPublic && <OuterLink href={pagePath('publisher', id)}>{t('action.openPage')}</OuterLink>
        }
      >
        <PublisherProfile publisher={publisher} />
      </Section>
    </Columns>
  );
}

export function PublisherShow(): ReactElement {
  return (
    <ShowPage actions={<PublisherActions />}>
      <PublisherDetails />
    </ShowPage>
  );
}
