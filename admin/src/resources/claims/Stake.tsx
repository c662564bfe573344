import { Alert, Stack } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../i18n/use-text';
import { Section } from '../../ui/Page';
import { Picture } from '../../ui/Picture';
import { SimpleTable } from '../../ui/SimpleTable';
import { Tag } from '../../ui/Tag';
import { InnerLink, Muted, OuterLink } from '../../ui/text';
import { AppLink } from '../links';

export type Stake = Output<'getClaim'>['stake'];

function ProofTag({ provedDomain: domain, isOnSharedHost }: Stake['apps'][number]): ReactElement {
  const t = useText();
  if (domain) return <Tag tone="success">{t('claim.provedAs', { domain })}</Tag>;
  return <Tag tone="warning">{t(isOnSharedHost ? 'claim.sharedHost' : 'claim.notProved')}</Tag>;
}

/** What approval hands over, and what speaks for the claimant. */
export function AppsAtStake({ stake, children }: { stake: Stake; children?: ReactNode }): ReactElement {
  const t = useText();
  const { apps, appCount, isProved, emailDomain } = stake;
  const rows = apps.map((app) => ({
    key: app.applicationId,
    title: (
      <Stack direction="row" sx={{ gap: 1, alignItems: 'center' }}>
        <Picture url={app.imageUrl} size={24} />
        <AppLink app={app} />
      </Stack>
    ),
    link: <OuterLink href={app.link} />,
    proof: <ProofTag {...app} />,
  }));
  return (
    <Section title={t('claim.atStake', { count: appCount })}>
      {isProved && (
        <Alert severity="success" role="note">
          {t('claim.allProved')}
        </Alert>
      )}
      {!isProved && emailDomain && (
        <Alert severity="info" role="note">
          {t('claim.emailSign', { domain: emailDomain })}
        </Alert>
      )}
      {children}
      {appCount > 0 ? (
        <SimpleTable headings={['title', 'link', 'proof']} rows={rows} />
      ) : (
        <Muted>{t('claim.noApps')}</Muted>
      )}
      {appCount > apps.length && <Muted>{t('claim.andMore', { count: appCount - apps.length })}</Muted>}
    </Section>
  );
}

/** The warning signs of a claim, each as its heading and its details. */
export function useStakeSigns(stake: Stake | null): [heading: string, details?: ReactNode][] {
  const t = useText();
  if (!stake) return [];
  const { isProved, provedCount, appCount, unrelatedDomains, rivals, needsTwoModerators, endorser } = stake;
  const signs: [string, ReactNode?][] = [];
  if (!isProved)
    signs.push([
      provedCount > 0 ? t('claim.someProved', { proved: provedCount, count: appCount }) : t('claim.noProof'),
    ]);
  if (!isProved && unrelatedDomains.length > 0)
    signs.push([t('claim.unrelated'), unrelatedDomains.join(', ')]);
  if (rivals.length > 0)
    signs.push([
      t('claim.rivals'),
      rivals.map(({ claimId, publisherId, nickname }) => {
        const to = claimId ? `/claims/${claimId}` : `/review/${publisherId}`;
        return (
          <InnerLink key={to} to={to}>
            {nickname}
          </InnerLink>
        );
      }),
    ]);
  if (needsTwoModerators)
    signs.push([endorser ? t('claim.firstBy', { name: endorser.staffName }) : t('claim.needsTwo')]);
  return signs;
}
