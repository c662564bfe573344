import { Button } from '@mui/material';
import { pagePath } from '@plaza/shared-api';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useDone } from '../../forms/use-done';
import { useText } from '../../i18n/use-text';
import { api, quietApi } from '../../providers/api';
import type { RecordOf } from '../../providers/resource-table';
import { Columns, Page, Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { StatusTag } from '../../ui/Tag';
import { Facts, InnerLink, OuterLink, Time } from '../../ui/text';
import { RelatedLists } from '../RelatedLists';
import { PublisherActions } from './PublisherActions';
import { PublisherProfile } from './PublisherProfile';

function Standing({ publisher }: { publisher: RecordOf<'publishers'> }): ReactElement {
  const t = useText();
  const done = useDone();
  const { id, status, ownerId, stats, commentCount, createdAt } = publisher;
  const recount = useMutation({
    mutationFn: () => api.refreshPublisherStats({ id }),
    onSuccess: () => done('done.recounted'),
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
          owner: ownerId ? (
            <InnerLink to={`/users/${ownerId}/show`}>
              {t('targetType.user')} #{ownerId}
            </InnerLink>
          ) : (
            t('publisher.ownerless')
          ),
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

export function PublisherPage(): ReactElement {
  const t = useText();
  const id = Number(useParams().id);
  // Quiet, because the refresh after a merge or a deletion may ask for this publisher once more.
  const query = useQuery({
    queryKey: ['publisher', id],
    queryFn: () => quietApi.adminGetPublisher({ id }),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(publisher) => (
        <Page title={publisher.name} back="/publishers" actions={<PublisherActions publisher={publisher} />}>
          <Columns
            aside={
              <>
                <Standing publisher={publisher} />
                <RelatedLists resources={['applications', 'posts', 'ratings']} filter={{ publisherId: id }} />
              </>
            }
          >
            <Section
              title={t('user.profile')}
              action={
                publisher.isPublic && (
                  <OuterLink href={pagePath('publisher', id)}>{t('action.openPage')}</OuterLink>
                )
              }
            >
              <PublisherProfile publisher={publisher} />
            </Section>
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
