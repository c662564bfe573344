import { claimPath, type Output } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../i18n/dictionary';
import { useClaimWords } from '../../i18n/makers';
import { useReasonWords } from '../../i18n/reason';
import { useList } from '../../lib/queries';
import { Callout, Tag } from '../../ui/Badges';
import { EndlessList } from '../../ui/EndlessList';
import { Link } from '../../ui/Link';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Time } from '../../ui/Time';

export type Claim = Output<'submitClaim'>;

const tones = { pending: 'warning', approved: 'accent', rejected: 'danger', closed: 'neutral' } as const;

export function ClaimStatus({ claim: { state, reason, applicationId } }: { claim: Claim }): ReactElement {
  const t = useWords(useReasonWords, useClaimWords);
  return (
    <Callout tone={tones[state]} title={t[state]}>
      {state === 'pending' && <p>{t.pendingDetail}</p>}
      {state === 'rejected' && <p>{t.reason(reason)}</p>}
      {state === 'approved' && (
        <Link to={applicationId ? `/My/develop?app=${applicationId}` : '/My/develop'}>{t.manage}</Link>
      )}
    </Callout>
  );
}

export function MyClaims(): ReactNode {
  const t = useClaimWords();
  const claims = useList('listMyClaims', {});
  return (
    claims.rows.length > 0 && (
      <Section title={t.claims}>
        <EndlessList list={claims} empty={null}>
          {(claim) => (
            <Row
              key={claim.id}
              to={claimPath(claim)}
              title={claim.subject}
              note={<Time at={claim.submittedAt} as="moment" />}
              trail={<Tag tone={tones[claim.state]}>{t[claim.state]}</Tag>}
            />
          )}
        </EndlessList>
      </Section>
    )
  );
}
