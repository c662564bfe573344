import { claimPath, type Output, pagePath, toQueryString } from '@plaza/shared-api';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useClaimWords } from '../../i18n/makers';
import { useTranslated } from '../../i18n/translated';
import { toId, useLeaveFor, useParam } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { Callout } from '../../ui/Badges';
import { LinkButton } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Host } from '../../ui/Host';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Empty, Loaded, Missing } from '../../ui/States';
import text from '../../ui/text.module.css';
import { VerifiedMark } from '../../ui/VerifiedMark';
import { DomainOffers } from '../domains/DomainOffers';
import { useMyPublisherApplication } from '../publisher-application/PublisherApplicationStatus';
import { ClaimForm, type Target } from './ClaimForm';
import { ClaimStatus } from './ClaimStatus';

interface StepsProps {
  offer: Output<'getClaimOffer'>;
  target: Target;
  /** The app that the claimant came from. */
  appId: number | undefined;
}

const scopedPath = (app: number, publisher?: number): string =>
  `/Claim${toQueryString(publisher ? { app, publisher } : { app, only: 'app' })}`;

function WhatYouGet({ offer: { publisher, apps, appCount }, target, appId }: StepsProps): ReactElement {
  const t = useClaimWords();
  const translated = useTranslated();
  const leaveFor = useLeaveFor();
  const describe = useProfile()?.publisherId ? t.appsOfPublisher : t.publisherAndApps;
  return (
    <Section title={t.youGet}>
      {appId && publisher && (
        <Choices
          look="segments"
          label={t.scope}
          value={target.publisherId ? 'publisher' : 'app'}
          options={[
            ['app', t.onlyThisApp],
            ['publisher', t.wholePublisher],
          ]}
          onChange={(scope) => leaveFor(scopedPath(appId, scope === 'app' ? undefined : publisher.id))}
        />
      )}
      {target.publisherId && publisher && <p className={text.muted}>{describe(publisher.name, appCount)}</p>}
      <div className={layout.rows}>
        {apps.map((app) => (
          <Row
            key={app.applicationId}
            lead={<AppIcon url={app.imageUrl} name={translated(app, 'title')} />}
            title={translated(app, 'title')}
            note={<Host link={app.link} />}
            trail={<VerifiedMark domain={app.provedDomain} />}
          />
        ))}
        {appCount > apps.length && <Row title={t.andMore(appCount - apps.length)} />}
      </div>
    </Section>
  );
}

function Steps(props: StepsProps): ReactElement {
  const t = useClaimWords();
  const { offer, target } = props;
  const { claim, domains, hasOwner } = offer;
  const [only] = useParam('only');
  if (hasOwner && claim?.state === 'approved') return <ClaimStatus claim={claim} />;
  if (hasOwner) {
    const page = target.applicationId
      ? pagePath('app', target.applicationId)
      : pagePath('publisher', target.publisherId ?? 0);
    return (
      <Empty
        icon={KeyRound}
        title={t.hasOwner}
        detail={t.hasOwnerDetail}
        action={<LinkButton to={page}>{t.toItsPage}</LinkButton>}
      />
    );
  }
  // Claiming just the app would leave an empty publisher, which most often has the name that the maker wants.
  if (offer.isOnlyApp && props.appId && !claim && !only)
    return <Navigate to={scopedPath(props.appId, offer.publisher?.id)} replace />;
  return (
    <>
      {claim && claim.state !== 'approved' && <ClaimStatus claim={claim} />}
      {offer.isPublisherClaimed && offer.publisher && (
        <Callout tone="warning" title={t.pending}>
          <Link to={claimPath({ publisherId: offer.publisher.id })}>
            {t.publisherClaimWaits(offer.publisher.name)}
          </Link>
        </Callout>
      )}
      <WhatYouGet {...props} />
      <Section title={t.proveStep}>
        <div className={layout.card}>
          <p className={text.muted}>{domains.length > 0 ? t.proveWhy : t.nothingToProve}</p>
          <DomainOffers domains={domains} />
        </div>
      </Section>
      <Section title={t.submitStep}>
        <div className={layout.card}>
          <ClaimForm
            key={`${target.publisherId} ${claim?.id} ${claim?.state}`}
            target={target}
            claim={claim}
            appId={props.appId}
          />
        </div>
      </Section>
    </>
  );
}

export function ClaimPage(): ReactElement {
  const t = useWords(useCommonWords, useClaimWords);
  const [appId, publisherId] = [toId(useParam('app')[0]), toId(useParam('publisher')[0])];
  const target = publisherId ? { publisherId } : appId ? { applicationId: appId } : undefined;
  const query = useCall('getClaimOffer', target ?? false);
  // An approval may have made this user a publisher.
  useMyPublisherApplication();
  return (
    <Page title={t.claimTitle} width="form">
      {target ? (
        <Loaded query={query}>{(offer) => <Steps offer={offer} target={target} appId={appId} />}</Loaded>
      ) : (
        <Missing title={t.notFound} detail={t.notFoundDetail} />
      )}
    </Page>
  );
}
