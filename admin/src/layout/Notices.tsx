import { Alert, Stack } from '@mui/material';
import type { Notice } from '@plaza/shared-api';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { useNotificationContext, useTranslate } from 'react-admin';
import { dismissNotice, showNotice, shownNotices, watchNotices } from '../providers/notices';

const LIFETIME_MS = { success: 3000, error: 8000 };

function Toast({ notice }: { notice: Notice }): ReactElement {
  const translate = useTranslate();
  useEffect(() => {
    const timer = setTimeout(() => dismissNotice(notice), LIFETIME_MS[notice.kind]);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <Alert
      severity={notice.kind}
      closeText={translate('ra.action.close')}
      onClose={() => dismissNotice(notice)}
      sx={{ boxShadow: 4, overflowWrap: 'anywhere' }}
    >
      {notice.message}
    </Alert>
  );
}

/** The one place where the server's messages, the console's own and react-admin's appear. */
export function Notices(): ReactElement {
  const translate = useTranslate();
  const { notifications, takeNotification } = useNotificationContext();
  useEffect(() => {
    const next = notifications.length > 0 ? takeNotification() : undefined;
    if (typeof next?.message !== 'string') return;
    const message = translate(next.message, { _: next.message, ...next.notificationOptions?.messageArgs });
    showNotice({ kind: next.type === 'error' ? 'error' : 'success', message });
  }, [notifications, takeNotification, translate]);

  const notices = useSyncExternalStore(watchNotices, shownNotices);
  return (
    <Stack
      spacing={1}
      sx={{ position: 'fixed', top: 12, left: '50%', translate: '-50%', maxWidth: 560, zIndex: 'snackbar' }}
    >
      {notices.map((notice) => (
        <Toast key={notice.message} notice={notice} />
      ))}
    </Stack>
  );
}
