import { Stack } from '@mui/material';
import { REFERENCE_VIEWPORT_WIDTH } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../i18n/use-text';
import { Section } from './Page';

/** A column as wide as a phone. */
export function PhoneFrame({ children }: { children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <Section title={t('form.preview')}>
      <Stack
        spacing={1.5}
        sx={{
          width: REFERENCE_VIEWPORT_WIDTH,
          maxWidth: '100%',
          p: 2,
          mx: 'auto',
          border: 1,
          borderColor: 'divider',
          borderRadius: 3,
          bgcolor: 'background.default',
        }}
      >
        {children}
      </Stack>
    </Section>
  );
}
