import { type Output, pagePath } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useListingWords } from '../../i18n/listing';
import { useTranslated } from '../../i18n/translated';
import { useRouteId } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { useIsServed } from '../../lib/served';
import { Clipped } from '../../ui/Clipped';
import { Gallery } from '../../ui/Gallery';
import { LinkedSection } from '../../ui/LinkedSection';
import layout from '../../ui/layout.module.css';
import { Markdown } from '../../ui/Markdown';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { Loaded } from '../../ui/States';
import { AppRow } from '../apps/AppRow';
import { CommentSection } from '../comments/Comments';
import { PublisherByline } from '../publishers/FollowButton';
import { Reviews } from '../ratings/Reviews';
import { Reactions } from '../records/Reactions';
import { useVisit } from '../records/use-visit';
import { ReleaseSection } from '../releases/ReleaseSection';
import { PageActions } from '../sharing/PageActions';
import { AppFacts } from './AppFacts';
import { AppHelp } from './AppHelp';
import { AppHero } from './AppHero';
import { MoreLinks, OpenButtons } from './AppLinks';
import styles from './AppPage.module.css';

const SIMILAR_COUNT = 6;

/** Finding them costs more than all the rest of the page, so the browser asks. They come last, and move nothing. */
function SimilarApps({ id }: { id: number }): ReactNode {
  const t = useListingWords();
  const similar =
    useCall('listSimilarApps', !useIsServed() && { id, pageSize: SIMILAR_COUNT }).data?.data ?? [];
  return (
    similar.length > 0 && (
      <Section title={t.similar}>
        <div className={layout.cards}>
          {similar.map((other) => (
            <AppRow key={other.applicationId} app={other} />
          ))}
        </div>
      </Section>
    )
  );
}

function AppDetails({ app }: { app: Output<'getApp'> }): ReactElement {
  const t = useDetailWords();
  const translate = useTranslated();
  const written = translate(app, 'description');
  // An imported one-line description is the summary too, which stands above.
  const description = written !== translate(app, 'summary') && written;
  const { applicationId: id, publisher } = app;
  const target = { targetType: 'app', targetId: id } as const;
  const countOpen = useVisit(target, publisher?.id);
  return (
    <div className={styles.page}>
      <AppHero app={app}>
        <OpenButtons app={app} onOpen={countOpen} />
        <Reactions target={target} counts={app} />
      </AppHero>
      {app.screenshots.length > 0 && <Gallery isRail images={app.screenshots} />}
      <div className={styles.columns}>
        <div className={styles.column}>
          {description && (
            <Section title={t.about}>
              <div className={layout.card}>
                <Clipped written={description}>
                  <Markdown>{description}</Markdown>
                </Clipped>
              </div>
            </Section>
          )}
          {publisher && <PublisherByline publisher={publisher} />}
          <ReleaseSection app={app} />
        </div>
        <div className={styles.side}>
          <AppFacts app={app} />
          <MoreLinks app={app} onOpen={countOpen} />
          <AppHelp app={app} />
        </div>
        <div className={styles.column}>
          <LinkedSection tab="reviews" item="review" title={t.ratingsAndReviews}>
            <Reviews isBrief rated={{ kind: 'app', id }} stats={app} publisherId={publisher?.id} />
          </LinkedSection>
          <CommentSection target={target} count={app.commentCount} waitsForTap />
        </div>
      </div>
      <SimilarApps id={id} />
    </div>
  );
}

export function AppPage(): ReactElement {
  const t = useCommonWords();
  const translated = useTranslated();
  const id = useRouteId();
  const query = useCall('getApp', { id });
  const app = query.error ? undefined : query.data;
  const { search } = useLocation();
  // The id of a merged app is answered with the app that it became.
  if (app && app.applicationId !== id)
    return <Navigate to={pagePath('app', app.applicationId) + search} replace />;
  const title = app ? translated(app, 'title') : t.apps;
  return (
    <Page
      title={title}
      width="full"
      repeatsTitle
      actions={
        app && <PageActions targetType="app" targetId={id} title={title} publisherId={app.publisher?.id} />
      }
    >
      <Loaded query={query}>{(loaded) => <AppDetails app={loaded} />}</Loaded>
    </Page>
  );
}
