import { LinearProgress } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { Figure } from '../ui/Figure';
import { Section } from '../ui/Page';
import { Tag } from '../ui/Tag';
import { Muted } from '../ui/text';

const NEARLY_USED_PERCENT = 80;

export function CodeUsage({ sent, cap, failedToday }: Output<'getDashboard'>['codes']): ReactElement {
  const t = useText();
  const percent = cap ? Math.min(100, Math.round((sent / cap) * 100)) : 0;
  const usage = cap ? t('dashboard.capUsed', { percent, cap }) : t('dashboard.noCap');
  return (
    <Section title={t('dashboard.codes')}>
      <Figure label={t('dashboard.codesSent')} value={sent} />
      {cap !== null && (
        <LinearProgress
          variant="determinate"
          value={percent}
          color={percent >= NEARLY_USED_PERCENT ? 'error' : 'primary'}
          aria-label={usage}
        />
      )}
      <Muted>{usage}</Muted>
      <Muted>
        {t('dashboard.failedSends')} <Tag tone={failedToday > 0 ? 'error' : 'success'}>{failedToday}</Tag>
      </Muted>
    </Section>
  );
}
