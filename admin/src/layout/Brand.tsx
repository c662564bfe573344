import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useLanguage, useText } from '../i18n/use-text';
import { useSite } from '../providers/site';
import { Picture } from '../ui/Picture';
import logo from './logo.svg';

export function Brand(): ReactElement {
  const t = useText();
  const language = useLanguage();
  const site = useSite();
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', minWidth: 0 }}>
      <Picture url={site?.logoUrl ?? logo} size={32} />
      <Box sx={{ minWidth: 0 }}>
        <Typography noWrap sx={{ fontWeight: 700, lineHeight: 1.25 }}>
          {site?.names[language] ?? t('shell.product')}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" sx={{ lineHeight: 1.25 }}>
          {t('shell.console')}
        </Typography>
      </Box>
    </Stack>
  );
}
