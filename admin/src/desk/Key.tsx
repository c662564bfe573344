import { Box } from '@mui/material';
import type { ReactElement } from 'react';

const style = {
  ml: 1,
  px: 0.5,
  minWidth: 18,
  border: 1,
  borderRadius: 0.5,
  fontFamily: 'inherit',
  fontSize: '11px !important',
  fontWeight: 600,
  lineHeight: '16px',
  textAlign: 'center',
  textTransform: 'capitalize',
  display: 'inline-block',
};

/** A key cap on a button. It stays out of the button's name. */
export function Key({ name }: { name: string }): ReactElement {
  return (
    <Box component="kbd" aria-hidden sx={style}>
      {name}
    </Box>
  );
}
