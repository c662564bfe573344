import type { Output } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useReason } from '../../desk/use-reason';
import { useText } from '../../i18n/use-text';
import { Columns, Section } from '../../ui/Page';
import { StatusTag } from '../../ui/Tag';
import { Facts, Muted, Prose, Time } from '../../ui/text';
import { PublisherLink } from '../links';
import { Applicant } from '../publisher-applications/Applicant';
import { AppsAtStake } from './Stake';

export function ClaimFile({ file, notes }: { file: Output<'getClaim'>; notes: ReactNode }): ReactElement {
  const t = useText();
  const reasonOf = useReason();
  const { claimant, receiver, publisherId, subject, name, state, reason, staffName } = file;
  const aside = (
    <>
      <Applicant title={t('claim.claimant')} user={claimant} submittedAt={file.submittedAt} />
      {notes}
    </>
  );
  return (
    <Columns aside={aside} asideWidth={300}>
      {state !== 'pending' && (
        <Section title={t('claim.outcome')}>
          <Muted>
            <StatusTag status={state} />{' '}
            {[file.endorserName, state !== 'closed' && staffName].filter(Boolean).join(', ')} ·{' '}
            <Time value={file.decidedAt} />
          </Muted>
          {state === 'rejected' && reason && <Prose>{reasonOf(reason)}</Prose>}
        </Section>
      )}
      <AppsAtStake stake={file.stake}>
        {(receiver || publisherId) && (
          <Muted>
            {t(receiver ? 'claim.toOwn' : 'claim.wholePublisher')}{' '}
            <PublisherLink publisher={receiver ?? { id: publisherId ?? 0, name: subject }} />
          </Muted>
        )}
      </AppsAtStake>
      {file.note && (
        <Section title={t('claim.note')}>
          <Prose>{file.note}</Prose>
        </Section>
      )}
      {name && !receiver && (
        <Section title={t('claim.newPublisher')}>
          <Facts facts={{ name, type: t(`publisherType.${file.type}`), summary: file.summary }} />
        </Section>
      )}
      {state === 'pending' && reason && (
        <Section title={t('claim.lastRejection')}>
          <Prose>{reasonOf(reason)}</Prose>
          <Muted>{staffName}</Muted>
        </Section>
      )}
    </Columns>
  );
}
