import { pagePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { useOpenScreens } from '../../providers/access';
import { useRecord } from '../../providers/records';
import { MeanRating } from '../../ui/MeanRating';
import { Section } from '../../ui/Page';
import { StatusTag } from '../../ui/Tag';
import { Facts, filteredList, InnerLink, OuterLink } from '../../ui/text';
import { AppReleases } from '../releases/AppReleases';
import { AppHealthSection } from '../upkeep/AppHealthSection';
import { appStatus } from './app-status';

/** Beside an app's form: what belongs to the app but is not saved with it. */
export function AppAside(): ReactElement {
  const t = useText();
  const app = useRecord<'applications'>();
  const page = pagePath('app', app.id);
  const reviews = useOpenScreens().ratings ? (
    <InnerLink to={filteredList('ratings', { applicationId: app.id })}>{t('app.seeReviews')}</InnerLink>
  ) : (
    app.isPublic && <OuterLink href={`${page}?tab=reviews`}>{t('app.seeReviews')}</OuterLink>
  );
  return (
    <>
      <Section
        title={t('publisher.standing')}
        action={app.isPublic && <OuterLink href={page}>{t('action.openPage')}</OuterLink>}
      >
        <Facts
          facts={{
            status: <StatusTag status={appStatus(app)} />,
            rating: app.ratingCount > 0 ? <MeanRating of={app} /> : t('publisher.noRatings'),
            reviews,
            likeCount: app.likeCount,
            favoriteCount: app.favoriteCount,
          }}
        />
      </Section>
      <ResourceContextProvider value="releases">
        <AppReleases app={app} />
      </ResourceContextProvider>
      <AppHealthSection />
    </>
  );
}
