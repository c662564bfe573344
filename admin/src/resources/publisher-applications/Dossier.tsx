import { Alert, Stack } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useReason } from '../../desk/use-reason';
import { useText } from '../../i18n/use-text';
import { Columns, Section } from '../../ui/Page';
import { StatusTag, Tag } from '../../ui/Tag';
import { Muted, Prose, Time } from '../../ui/text';
import { AppsAtStake } from '../claims/Stake';
import { PublisherProfile } from '../publishers/PublisherProfile';
import { Applicant } from './Applicant';
import { ChangedFields } from './ChangedFields';

type File = Output<'getApplicationDossier'>;

export function Dossier({ file, notes }: { file: File; notes: ReactNode }): ReactElement {
  const t = useText();
  const reasonOf = useReason();
  const { applicant, decisions, published } = file;
  const aside = (
    <>
      <Applicant
        title={t('publisherApplication.applicant')}
        user={applicant}
        submittedAt={file.submittedAt}
      />
      {notes}
    </>
  );
  return (
    <Columns aside={aside} asideWidth={300}>
      {file.kind === 'claim' && (
        <Alert severity="info" role="note">
          {t('publisherApplication.claim')}
        </Alert>
      )}
      {file.stake && <AppsAtStake stake={file.stake} />}
      {published && (
        <Section title={t('publisherApplication.changes')}>
          <ChangedFields before={published} after={file} />
        </Section>
      )}
      <Section title={t('publisherApplication.preview')}>
        <PublisherProfile publisher={file} />
      </Section>
      <Section title={t('publisherApplication.decisions')}>
        {decisions.length === 0 && <Muted>{t('publisherApplication.noDecisions')}</Muted>}
        {decisions.map(({ version, isApproved, isTakenBack, staffName, reviewNote, createdAt }) => (
          <Stack key={version} spacing={0.5}>
            <Muted>
              <StatusTag status={isApproved ? 'approved' : 'rejected'} />{' '}
              {isTakenBack && <Tag>{t('desk.takenBack')}</Tag>} {staffName} · <Time value={createdAt} />
            </Muted>
            {reviewNote && <Prose>{reasonOf(reviewNote)}</Prose>}
          </Stack>
        ))}
      </Section>
    </Columns>
  );
}
