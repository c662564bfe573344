import type { SvgIconComponent } from '@mui/icons-material';
import { IconButton, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';

interface IconActionProps {
  label: TextKey;
  icon: SvgIconComponent;
  to?: string;
  onClick?: () => void;
}

export function IconAction({ label, icon: Icon, to, onClick }: IconActionProps): ReactElement {
  const t = useText();
  return (
    <Tooltip title={t(label)} disableInteractive>
      <IconButton size="small" onClick={onClick} {...(to && { component: Link, to })}>
        <Icon fontSize="small" />
      </IconButton>
    </Tooltip>
  );
}
