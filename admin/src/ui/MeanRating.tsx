import StarIcon from '@mui/icons-material/Star';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useLanguage } from '../i18n/use-text';
import { NOTHING } from './text';

interface MeanRatingProps {
  of: { ratingAverage: number | null; ratingCount: number };
}

export function MeanRating({ of: { ratingAverage, ratingCount } }: MeanRatingProps): ReactNode {
  const language = useLanguage();
  if (ratingAverage === null) return NOTHING;
  return (
    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
      <StarIcon sx={{ fontSize: '1.1em', mr: 0.25, verticalAlign: '-0.18em', color: 'warning.main' }} />
      {ratingAverage.toFixed(1)}{' '}
      <Box component="span" sx={{ color: 'text.secondary' }}>
        ({ratingCount.toLocaleString(language)})
      </Box>
    </Box>
  );
}
