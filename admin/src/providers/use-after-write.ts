import { type QueryKey, useQueryClient } from '@tanstack/react-query';
import { useResourceContext } from 'react-admin';
import type { TextKey } from '../i18n/dictionary';
import { useNotice } from '../i18n/use-text';
import { SESSION_KEY } from './query-client';
import type { ScreenName } from './resource-table';
import { SITE_KEY } from './site';
import { WAITING_KEY } from './waiting';

/**
 * What a write can change beside its own resource. Only the frame around the page is listed, because
 * other resources are read again whenever their screen opens.
 */
const alsoChanges: Partial<Record<ScreenName, QueryKey[]>> = {
  users: [WAITING_KEY],
  publishers: [WAITING_KEY],
  posts: [WAITING_KEY],
  comments: [WAITING_KEY],
  ratings: [WAITING_KEY],
  releases: [WAITING_KEY],
  applications: [WAITING_KEY],
  staff: [SESSION_KEY, ['auth', 'canAccess']],
  'site-text': [SITE_KEY],
};

/** Reads again the queries that a write to the surrounding resource can affect. */
export function useRefreshAfterWrite(): (options?: { isRecordGone: boolean }) => void {
  const queryClient = useQueryClient();
  const resource = useResourceContext() as ScreenName;
  return (options) => {
    // The page of a record that is gone is about to close, and asking for it again would show an error.
    const refetchType = options?.isRecordGone ? 'none' : 'active';
    void queryClient.invalidateQueries({ queryKey: [resource], refetchType });
    for (const queryKey of alsoChanges[resource] ?? []) void queryClient.invalidateQueries({ queryKey });
  };
}

/** Says that a write to the surrounding resource is done, and refreshes the queries that it can affect. */
export function useAfterWrite(): (text: TextKey, options?: { isRecordGone: boolean }) => void {
  const notice = useNotice();
  const refresh = useRefreshAfterWrite();
  return (text, options) => {
    notice(text);
    refresh(options);
  };
}
