import type { ApiError, Output } from '@plaza/shared-api';
import type { UseQueryResult } from '@tanstack/react-query';
import { Rocket } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useReasonWords } from '../../i18n/reason';
import { api } from '../../lib/api';
import { useCall } from '../../lib/queries';
import { updateProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { Callout } from '../../ui/Badges';
import { Button, LinkButton } from '../../ui/Button';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { Empty, Loaded } from '../../ui/States';

export type PublisherApplication = Output<'applyAsPublisher'>;

/** The profile may have missed the event that told of a decision, so it also learns of one from here. */
export function useMyPublisherApplication(): UseQueryResult<PublisherApplication | null, ApiError> {
  const query = useCall('getMyApplication');
  const isFresh = query.isSuccess && !query.isFetching && !query.isStale;
  const publisherId = query.data?.isPublic ? query.data.id : null;
  useEffect(() => {
    if (isFresh) updateProfile({ publisherId });
  }, [isFresh, publisherId]);
  return query;
}

/** An approved publisher whose owner has put a rejected edit behind them. */
export const isEditDismissed = ({ status, isPublic, isDismissed }: PublisherApplication): boolean =>
  status === 'rejected' && isPublic && isDismissed;

/** Approved, with nothing that waits or needs saying. */
export const isSettled = (publisherApplication: PublisherApplication): boolean =>
  publisherApplication.status === 'approved' || isEditDismissed(publisherApplication);

export function PublisherApplicationStatus({
  publisherApplication,
}: {
  publisherApplication: PublisherApplication;
}): ReactElement {
  const t = useWords(useReasonWords, useAccountWords, useDevelopWords);
  const { status, kind, isPublic, queuePosition, reviewNote } = publisherApplication;
  const dismissing = useAction(() => api.dismissRejection());
  const isRejectedEdit = status === 'rejected' && isPublic;
  if (status === 'approved' || isEditDismissed(publisherApplication))
    return (
      <Callout tone="accent" title={t.approved}>
        {t.approvedDetail}
      </Callout>
    );
  const [tone, detail] = (
    {
      pending: ['warning', t.position(queuePosition ?? 1)],
      rejected: ['danger', t.reason(reviewNote)],
      suspended: ['danger', t.suspendedDetail],
    } as const
  )[status];
  return (
    <Callout tone={tone} title={isRejectedEdit ? t.editRejected : t[status]}>
      <p>{detail}</p>
      {isPublic && <p>{t.stillPublic}</p>}
      {status === 'pending' && kind === 'claim' && <p>{t.claim}</p>}
      {status !== 'pending' && (
        <div className={layout.line}>
          <Link to="/My/cases">{t.seeAndAppeal}</Link>
          {isRejectedEdit && (
            <Button look="plain" disabled={dismissing.isPending} onClick={() => dismissing.mutate()}>
              {t.dismiss}
            </Button>
          )}
        </div>
      )}
    </Callout>
  );
}

/** Where the user's application stands, or an invitation to make one. */
export function MyPublisherApplication(): ReactElement {
  const t = useDevelopWords();
  return (
    <Loaded query={useMyPublisherApplication()}>
      {(publisherApplication) =>
        publisherApplication ? (
          <>
            <PublisherApplicationStatus publisherApplication={publisherApplication} />
            <LinkButton to="/Account/Develop">{t.openPublisherApplication}</LinkButton>
          </>
        ) : (
          <Empty
            icon={Rocket}
            title={t.becomePublisher}
            detail={t.pitch}
            action={
              <LinkButton look="primary" to="/Account/Develop">
                {t.apply}
              </LinkButton>
            }
          />
        )
      }
    </Loaded>
  );
}
