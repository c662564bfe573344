import { claimPath, normalizeLink, type Output, pagePath } from '@plaza/shared-api';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useClaimWords } from '../../i18n/makers';
import { useTranslated } from '../../i18n/translated';
import { useCall } from '../../lib/queries';
import { Callout } from '../../ui/Badges';
import { Link } from '../../ui/Link';

const TYPING_PAUSE_MS = 300;

type ListedApp = Output<'findAppsByLink'>[number];

/** The app that has this link already, asked for once typing pauses. `isKnown` is false until the answer is there. */
export function useListedApp(typed: string): { listed: ListedApp | undefined; isKnown: boolean } {
  const link = normalizeLink(typed.trim());
  const [asked, setAsked] = useState(link);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(link), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [link]);
  const query = useCall('findAppsByLink', link !== null && asked === link && { link });
  return { listed: query.data?.[0], isKnown: link === null || (asked === link && !query.isLoading) };
}

export function ListedAlready({ app, children }: { app: ListedApp; children?: ReactNode }): ReactElement {
  const t = useClaimWords();
  const title = useTranslated()(app, 'title');
  return (
    <div role="status">
      <Callout tone="warning">
        <p>{t.listedAlready(title)}</p>
        {app.hasOwner ? (
          <Link to={pagePath('app', app.applicationId)}>{t.toItsPage}</Link>
        ) : (
          <Link to={claimPath(app)}>{t.claimInstead}</Link>
        )}
        {children}
      </Callout>
    </div>
  );
}
