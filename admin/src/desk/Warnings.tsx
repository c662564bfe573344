import { Alert, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../i18n/use-text';

/** What a moderator must see before deciding. It stands by the buttons, however long the item is. */
export function Warnings({ children }: { children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <Alert
      severity="warning"
      role="note"
      aria-label={t('publisherApplication.warnings')}
      sx={{ flex: 'none', py: 0, overflowWrap: 'anywhere', '& ul': { m: 0, p: 0, listStyle: 'none' } }}
    >
      <ul>{children}</ul>
    </Alert>
  );
}

export function WarningLine({ heading, children }: { heading: string; children?: ReactNode }): ReactElement {
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ flexWrap: 'wrap', columnGap: 1.5, alignItems: 'center', minHeight: 24 }}
    >
      <strong>{heading}</strong>
      {children}
    </Stack>
  );
}
