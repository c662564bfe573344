import { Box, ListItemButton, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { useText } from '../i18n/use-text';
import { useOpenScreens } from '../providers/access';
import { desks, useWaiting } from '../providers/waiting';
import { Tag } from '../ui/Tag';
import { type MenuEntry, menuSections } from './menu-entries';

const entryStyle = {
  gap: 1.25,
  px: 1.25,
  py: 0,
  height: 28,
  borderRadius: 1,
  '& svg': { fontSize: 18, color: 'text.secondary' },
  '&.active': { bgcolor: 'action.selected', fontWeight: 650, '& svg': { color: 'primary.main' } },
};

export function MainMenu(): ReactElement {
  const t = useText();
  const canOpen = useOpenScreens();
  const waiting = useWaiting();

  const renderEntry = ([name, Icon]: MenuEntry): ReactElement => {
    const path = name === 'dashboard' ? '/' : `/${name}`;
    const desk = desks.find(({ resource }) => resource === name);
    const count = (desk && waiting?.[desk.queue].count) ?? 0;
    return (
      <ListItemButton key={name} component={NavLink} to={path} end={path === '/'} sx={entryStyle}>
        <Icon />
        <Box component="span" sx={{ flex: 1 }}>
          {t(`screen.${name}`)}
        </Box>
        {count > 0 && <Tag tone="primary">{count}</Tag>}
      </ListItemButton>
    );
  };

  return (
    <Box component="nav" aria-label={t('shell.menu')} sx={{ flex: 1, overflowY: 'auto', px: 1, pb: 1 }}>
      {menuSections.map(({ heading, entries }) => {
        const allowed = entries.filter(([name]) => canOpen[name]);
        return (
          allowed.length > 0 && (
            <div key={heading ?? 'top'}>
              {heading && (
                <Typography
                  variant="caption"
                  component="p"
                  color="textSecondary"
                  sx={{ px: 1.25, pt: 1.5, pb: 0.25 }}
                >
                  {t(heading)}
                </Typography>
              )}
              {allowed.map(renderEntry)}
            </div>
          )
        );
      })}
    </Box>
  );
}
