import { Box, Stack } from '@mui/material';
import { fullImageAddress, imageUrl, placeholderImage, REFERENCE_VIEWPORT_WIDTH } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { useText } from '../i18n/use-text';
import { API_BASE } from '../providers/api';
import { useSite } from '../providers/site';

const useMediaBase = (): string => useSite()?.mediaBase || API_BASE;

interface PictureProps {
  url: string | null | undefined;
  /** The width, in pixels. */
  size: number;
  ratio?: number;
  isRound?: boolean;
  /** Keeps its own shape within the frame, and is not cropped to fill it. */
  isWhole?: boolean;
}

export function Picture({ url, size, ratio = 1, isRound, isWhole }: PictureProps): ReactElement {
  const mediaBase = useMediaBase();
  const [brokenAddress, setBrokenAddress] = useState<string>();
  const preset = size <= 48 ? 'listItem' : size <= 128 ? 'smallContent' : 'largeContent';
  // Sized as a phone would ask for it, so the server's cached copy serves both.
  const address = imageUrl(url, preset, { mediaBase, viewportWidth: REFERENCE_VIEWPORT_WIDTH });
  return (
    <Box
      component="img"
      alt=""
      loading="lazy"
      referrerPolicy="no-referrer"
      src={address === brokenAddress ? placeholderImage : address}
      onError={() => setBrokenAddress(address)}
      sx={{
        width: size,
        maxWidth: '100%',
        aspectRatio: ratio,
        objectFit: isWhole ? 'contain' : 'cover',
        flex: 'none',
        display: 'block',
        bgcolor: 'action.hover',
        borderRadius: isRound ? '50%' : 1,
      }}
    />
  );
}

/** Thumbnails that open at full size. */
export function Gallery({ urls }: { urls: readonly string[] }): ReactElement | null {
  const t = useText();
  const mediaBase = useMediaBase();
  if (urls.length === 0) return null;
  return (
    <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
      {[...new Set(urls)].map((url) => (
        <a
          key={url}
          href={fullImageAddress(url, mediaBase)}
          target="_blank"
          rel="noreferrer"
          aria-label={t('action.openImage')}
        >
          <Picture url={url} size={104} isWhole />
        </a>
      ))}
    </Stack>
  );
}
