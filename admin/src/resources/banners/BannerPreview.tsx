import { Box, Stack } from '@mui/material';
import { REFERENCE_VIEWPORT_WIDTH } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { PhoneFrame } from '../../ui/PhoneFrame';
import { Picture } from '../../ui/Picture';

export const BANNER_RATIO = 2.5;

const outline = (height: number, width: number | string = '100%'): ReactElement => (
  <Box sx={{ height, width, flex: 'none', borderRadius: 1, bgcolor: 'action.hover' }} />
);

/** The form's image where the home page will put it. */
export function BannerPreview(): ReactElement {
  const imageUrl: string | null = useWatch({ name: 'imageUrl' });
  return (
    <PhoneFrame>
      {outline(40)}
      <Picture url={imageUrl} size={REFERENCE_VIEWPORT_WIDTH} ratio={BANNER_RATIO} />
      <Stack direction="row" spacing={1}>
        {outline(28, 56)}
        {outline(28, 72)}
        {outline(28, 64)}
      </Stack>
      {outline(64)}
      {outline(64)}
    </PhoneFrame>
  );
}
