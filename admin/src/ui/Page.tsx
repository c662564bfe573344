import BackIcon from '@mui/icons-material/ArrowBackOutlined';
import { Box, Card, Stack, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useText } from '../i18n/use-text';
import { IconAction } from './IconAction';

export function usePageTitle(title: string): void {
  const t = useText();
  useEffect(() => {
    document.title = `${title} · ${t('shell.console')}`;
  }, [title, t]);
}

interface PageProps {
  title: string;
  subtitle?: string;
  /** The path of the list that this page belongs to. */
  back?: string;
  actions?: ReactNode;
  /** The page is as tall as the window, and its parts scroll by themselves. */
  fillsWindow?: boolean;
  children: ReactNode;
}

export function Page({ title, subtitle, back, actions, fillsWindow, children }: PageProps): ReactElement {
  usePageTitle(title);
  return (
    <Stack sx={{ gap: 2, px: 3, py: 2.5, height: fillsWindow ? '100dvh' : undefined }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, minHeight: 36 }}>
        {back && <IconAction label="action.back" icon={BackIcon} to={back} />}
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="h1" noWrap>
            {title}
          </Typography>
          {subtitle && (
            <Typography variant="body2" color="textSecondary">
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions}
      </Stack>
      {children}
    </Stack>
  );
}

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactElement {
  return (
    <Card
      component="section"
      sx={{ p: 2, display: 'flex', flexDirection: 'column', gap: 1.25, flex: 'none' }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h2">{title}</Typography>
        {action}
      </Stack>
      {children}
    </Card>
  );
}

/** A wide column and a narrow one beside it. */
export function Columns({
  aside,
  asideWidth = 340,
  children,
}: {
  aside: ReactNode;
  asideWidth?: number;
  children: ReactNode;
}): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2, alignItems: 'flex-start' }}>
      <Stack spacing={2} sx={{ flex: '999 1 400px', minWidth: 0 }}>
        {children}
      </Stack>
      <Stack spacing={2} sx={{ flex: `1 1 ${asideWidth}px`, minWidth: 0 }}>
        {aside}
      </Stack>
    </Box>
  );
}
