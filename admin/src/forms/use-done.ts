import { useQueryClient } from '@tanstack/react-query';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import { showNotice } from '../providers/notices';

/** After a write: says so, and refreshes whatever is on screen. */
export function useDone(): (text?: TextKey) => void {
  const t = useText();
  const queryClient = useQueryClient();
  return (text) => {
    if (text) showNotice({ kind: 'success', message: t(text) });
    void queryClient.invalidateQueries();
  };
}
