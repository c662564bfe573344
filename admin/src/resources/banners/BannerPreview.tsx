import { Box, Stack, Typography } from '@mui/material';
import { type Language, REFERENCE_VIEWPORT_WIDTH, type Translated, translated } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { BilingualPhoneFrame } from '../../ui/PhoneFrame';
import { Picture } from '../../ui/Picture';

/** The shape of the phone's carousel. */
export const BANNER_RATIO = 20 / 9;

const outline = (height: number, width: number | string = '100%'): ReactElement => (
  <Box sx={{ height, width, flex: 'none', borderRadius: 1, bgcolor: 'action.hover' }} />
);

const captionStyle = {
  position: 'absolute',
  inset: 'auto 0 0',
  p: 1.5,
  pt: 3,
  color: 'common.white',
  fontWeight: 600,
  background: 'linear-gradient(transparent, rgb(0 0 0 / 60%))',
};

type Banner = Translated<'title'> & Translated<'imageUrl'>;

function HomeWithBanner({ language }: { language: Language }): ReactElement {
  const banner = useWatch() as Banner;
  const title = translated(banner, 'title', language);
  const imageUrl = translated(banner, 'imageUrl', language);
  return (
    <Stack spacing={1.5}>
      {outline(40)}
      <Box sx={{ position: 'relative', borderRadius: 1, overflow: 'hidden' }}>
        <Picture url={imageUrl} size={REFERENCE_VIEWPORT_WIDTH} ratio={BANNER_RATIO} />
        {title && (
          <Typography noWrap sx={captionStyle}>
            {title}
          </Typography>
        )}
      </Box>
      <Stack direction="row" spacing={1}>
        {outline(28, 56)}
        {outline(28, 72)}
        {outline(28, 64)}
      </Stack>
      {outline(64)}
      {outline(64)}
    </Stack>
  );
}

/** The form's image and title where the home page will put them. */
export function BannerPreview(): ReactElement {
  return <BilingualPhoneFrame>{(language) => <HomeWithBanner language={language} />}</BilingualPhoneFrame>;
}
