import { Box, Button, Stack } from '@mui/material';
import { Fragment, type ReactElement, type ReactNode, Suspense, useEffect } from 'react';
import { useLogout } from 'react-admin';
import { RequireEnrolment } from '../account/second-factor/RequireEnrolment';
import { useText } from '../i18n/use-text';
import { canSeeAdmin, useSessionCheckOnFocus, useStaff } from '../providers/session';
import { Loading } from '../ui/states';
import { AccountChange } from './AccountChange';
import { AccountMenu } from './AccountMenu';
import { Brand } from './Brand';
import { AccessDenied } from './error-pages';
import { MainMenu } from './MainMenu';
import { Preferences } from './Preferences';

const MAIN_ID = 'main';

export function Layout({ children }: { children?: ReactNode }): ReactElement | null {
  const t = useText();
  const staff = useStaff();
  const logout = useLogout();
  useSessionCheckOnFocus();
  useEffect(() => {
    if (staff === null) void logout();
  }, [staff, logout]);
  if (!staff) return null;

  return (
    <Box sx={{ display: 'flex', minWidth: 1000, typography: 'body1' }}>
      <Button
        variant="contained"
        onClick={() => document.getElementById(MAIN_ID)?.focus()}
        sx={{ position: 'fixed', top: -48, left: 8, zIndex: 'tooltip', '&:focus': { top: 8 } }}
      >
        {t('shell.skip')}
      </Button>
      <Stack
        component="header"
        sx={{
          width: 216,
          flex: 'none',
          height: '100dvh',
          position: 'sticky',
          top: 0,
          bgcolor: 'background.paper',
          borderRight: 1,
          borderColor: 'divider',
        }}
      >
        <Box sx={{ p: 2 }}>
          <Brand />
        </Box>
        {/* Access checks are cached, and a new menu makes them again. */}
        {staff.mustEnrol ? <Box sx={{ flex: 1 }} /> : <MainMenu key={`${staff.id} ${staff.role}`} />}
        <Stack direction="row" sx={{ alignItems: 'center', p: 1, borderTop: 1, borderColor: 'divider' }}>
          <AccountMenu staff={staff} />
          <Preferences />
        </Stack>
      </Stack>
      <Box component="main" id={MAIN_ID} tabIndex={-1} sx={{ flex: 1, minWidth: 0, outline: 0 }}>
        <AccountChange staff={staff} />
        <Fragment key={staff.id}>
          {canSeeAdmin(staff) ? (
            <RequireEnrolment>
              <Suspense fallback={<Loading />}>{children}</Suspense>
            </RequireEnrolment>
          ) : (
            <AccessDenied />
          )}
        </Fragment>
      </Box>
    </Box>
  );
}
