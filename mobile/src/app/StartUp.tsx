import { CloudOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useCommonWords } from '../i18n/common';
import { useIsServed } from '../lib/served';
import { useProfileQuery } from '../lib/session';
import { SiteContext, siteOptions } from '../lib/site';
import { useQuery } from '../lib/use-query';
import { Empty, Loading } from '../ui/States';
import { useEarlyTap } from './early-tap';

/** After these, loading simply ends and the page runs as a guest. */
const IGNORED_STATUSES = [404, 405, 0];
const RELOAD_DELAY_MS = 3000;

export function StartUp({ children }: { children: ReactNode }): ReactNode {
  const t = useCommonWords();
  const { data, error, isFetched } = useProfileQuery();
  // The site says where images come from, so they wait for its first answer.
  const site = useQuery(siteOptions);
  const isSiteDue = !site.isFetched && !site.isPaused && site.failureCount === 0;
  const isServed = useIsServed();
  useEarlyTap();
  const mustReload = data === undefined && error !== null && !IGNORED_STATUSES.includes(error.status);

  useEffect(() => {
    if (!mustReload) return undefined;
    const timer = setTimeout(() => location.reload(), RELOAD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [mustReload]);

  const page = <SiteContext value={site.data}>{children}</SiteContext>;
  if (isServed) return page;
  if (mustReload) return <Empty icon={CloudOff} title={t.outage} detail={t.outageDetail} />;
  return isFetched && !(isSiteDue && !error) ? page : <Loading />;
}
