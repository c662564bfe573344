import { alpha, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { NameIn } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';

type Tone = 'primary' | 'success' | 'warning' | 'error';

export function Tag({ tone, children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <Box
      component="span"
      sx={({ palette }) => {
        const color = tone ? palette[tone].main : palette.text.secondary;
        return {
          color,
          bgcolor: alpha(color, 0.08),
          display: 'inline-block',
          px: 0.875,
          borderRadius: 0.75,
          fontSize: '0.75rem',
          fontWeight: 600,
          lineHeight: '20px',
          whiteSpace: 'nowrap',
        };
      }}
    >
      {children}
    </Box>
  );
}

export type Status = NameIn<'status'>;

const tones: Partial<Record<Status, Tone>> = {
  active: 'success',
  on: 'success',
  approved: 'success',
  visible: 'success',
  live: 'success',
  sent: 'success',
  accepted: 'success',
  granted: 'success',
  pending: 'warning',
  held: 'warning',
  scheduled: 'primary',
  rejected: 'error',
  suspended: 'error',
  removed: 'error',
  denied: 'error',
};

export function StatusTag({ status }: { status: Status }): ReactElement {
  const t = useText();
  return <Tag tone={tones[status]}>{t(`status.${status}`)}</Tag>;
}
