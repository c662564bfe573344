import { describeFault, type Fault, type Output, textIn } from '@plaza/shared-api';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useLanguage } from '../../i18n/use-text';
import { api } from '../../providers/api';

export type AppHealth = Output<'listAppHealth'>[number];

// Under `applications`, so that any write to an app refreshes them.
export const HEALTH_KEY = ['applications', 'health'];

export const useAppHealth = (ids: readonly number[], enabled = true): UseQueryResult<AppHealth[]> =>
  useQuery({
    queryKey: [...HEALTH_KEY, ids],
    queryFn: () => api.listAppHealth({ ids: ids.join() }),
    enabled,
  });

export function useFaultText(): (fault: Fault) => string {
  const language = useLanguage();
  return (fault) => textIn(language, describeFault(fault));
}
