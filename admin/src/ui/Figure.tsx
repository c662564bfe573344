import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** A large number under its name. */
export function Figure({ label, value }: { label: string; value: ReactNode }): ReactElement {
  return (
    <Box component="figure" aria-label={label} sx={{ m: 0 }}>
      <Box component="figcaption" sx={{ typography: 'body2', color: 'text.secondary' }}>
        {label}
      </Box>
      <Box
        sx={{
          fontSize: '1.625rem',
          fontWeight: 650,
          lineHeight: 1.4,
          fontVariantNumeric: 'tabular-nums',
          '& a': { color: 'inherit' },
        }}
      >
        {value}
      </Box>
    </Box>
  );
}
