import { Box, Stack, Typography } from '@mui/material';
import { iconPath, shapeOf } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useLanguage, useText } from '../i18n/use-text';
import { API_BASE } from '../providers/api';
import { useSite } from '../providers/site';
import { Picture } from '../ui/Picture';

const LOGO_HEIGHT = 32;
const WIDEST_RATIO = 2.5;

export function Brand(): ReactElement {
  const t = useText();
  const language = useLanguage();
  const site = useSite();
  const { logoUrl = null, accentColor = null } = site ?? {};
  const shape = logoUrl && shapeOf(logoUrl);
  const ratio = shape ? Math.min(shape.width / shape.height, WIDEST_RATIO) : 1;
  const url = logoUrl ?? API_BASE + iconPath('icon.svg', { logoUrl, accentColor });
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', minWidth: 0 }}>
      <Picture url={url} size={LOGO_HEIGHT * ratio} ratio={ratio} isWhole />
      <Box sx={{ minWidth: 0 }}>
        <Typography noWrap sx={{ fontWeight: 700, lineHeight: 1.25 }}>
          {site?.names[language] ?? location.hostname}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" sx={{ lineHeight: 1.25 }}>
          {t('shell.console')}
        </Typography>
      </Box>
    </Stack>
  );
}
