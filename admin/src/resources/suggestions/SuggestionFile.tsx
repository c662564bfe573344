import { Stack } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useReason } from '../../desk/use-reason';
import { WarningLine, Warnings } from '../../desk/Warnings';
import { useText } from '../../i18n/use-text';
import { Columns, Section } from '../../ui/Page';
import { StatusTag } from '../../ui/Tag';
import { Facts, Muted, OuterLink, Prose, Time } from '../../ui/text';
import { AppLink, PublisherLink, UserLink } from '../links';

export type File = Output<'getSuggestion'>;

/** A visitor may have read these, and not the title and the summary themselves. */
export function translationsOf(
  app: File['app'],
): Partial<Record<'titleZh' | 'titleEn' | 'summaryZh' | 'summaryEn', string | null>> {
  const { titleZh, titleEn, summaryZh, summaryEn } = app ?? {};
  return { titleZh, titleEn, summaryZh, summaryEn };
}

export function SuggestionWarnings({ file: { duplicates, app } }: { file: File }): ReactNode {
  const t = useText();
  if (duplicates.length === 0 && !app?.hasOwner) return null;
  return (
    <Warnings>
      {duplicates.length > 0 && (
        <WarningLine heading={t('suggestion.duplicates')}>
          {duplicates.map((each) => (
            <AppLink key={each.applicationId} app={each} />
          ))}
        </WarningLine>
      )}
      {app?.hasOwner && <WarningLine heading={t('suggestion.hasOwner')} />}
    </Warnings>
  );
}

export function SuggestionFile({ file, notes }: { file: File; notes: ReactNode }): ReactElement {
  const t = useText();
  const reasonOf = useReason();
  const { app, title, link, state, reason, voices, voiceCount } = file;
  return (
    <Columns aside={notes} asideWidth={300}>
      {state !== 'pending' && (
        <Section title={t('claim.outcome')}>
          <Muted>
            <StatusTag status={state} /> {file.staffName} · <Time value={file.decidedAt} />
          </Muted>
          {reason && <Prose>{reasonOf(reason)}</Prose>}
        </Section>
      )}
      <Section title={t(file.kind === 'newApp' ? 'suggestion.suggested' : 'suggestion.listing')}>
        <Facts
          facts={{
            title: app ? <AppLink app={app} /> : (title ?? t('suggestion.appGone')),
            link: link && <OuterLink href={link} />,
            summary: app?.summary,
            ...translationsOf(app),
            publisherId: app?.publisher && <PublisherLink publisher={app.publisher} />,
            visibility: app && <StatusTag status={app.isPublic ? 'visible' : 'notPublic'} />,
          }}
        />
      </Section>
      <Section title={t('suggestion.voices', { count: voiceCount })}>
        {voices.map((voice) => (
          <Stack key={voice.user.id} spacing={0.25}>
            {voice.note && <Prose>{voice.note}</Prose>}
            {voice.link !== link && <OuterLink href={voice.link} />}
            <Muted>
              <UserLink user={voice.user} /> · <Time value={voice.createdAt} />
            </Muted>
          </Stack>
        ))}
      </Section>
    </Columns>
  );
}
