import type { Output } from '@plaza/shared-api';
import { claimPath } from '@plaza/shared-api';
import { LayoutGrid, MessageCircle, Newspaper } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBrowseWords } from '../../i18n/browse';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useClaimWords } from '../../i18n/makers';
import { useChoice, useRouteId } from '../../lib/navigation';
import { useCall, useLinkedPages } from '../../lib/queries';
import { Tag } from '../../ui/Badges';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { EndlessList } from '../../ui/EndlessList';
import { Figures } from '../../ui/Figures';
import { Host } from '../../ui/Host';
import layout from '../../ui/layout.module.css';
import { Markdown } from '../../ui/Markdown';
import { OUTSIDE_LINK } from '../../ui/outside-link';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { Prose } from '../../ui/Prose';
import { Empty, Loaded } from '../../ui/States';
import { Tabs } from '../../ui/Tabs';
import text from '../../ui/text.module.css';
import { VerifiedBadge } from '../../ui/VerifiedBadge';
import { AppRow } from '../apps/AppRow';
import { Comments } from '../comments/Comments';
import { PostList } from '../posts/PostList';
import { FollowButton, useFollow } from '../publishers/FollowButton';
import { Reviews } from '../ratings/Reviews';
import { useVisit } from '../records/use-visit';
import { PageActions } from '../sharing/PageActions';
import styles from './PublisherPage.module.css';

type Publisher = Output<'getPublisher'>;

const TABS = ['apps', 'posts', 'reviews', 'comments'] as const;

function Introduction({ publisher }: { publisher: Publisher }): ReactElement {
  const t = useWords(useClaimWords, useCommonWords, useBrowseWords, useDetailWords);
  const { id, name, stats } = publisher;
  const follow = useFollow(id, stats.followerCount);
  return (
    <div className={layout.card}>
      <div className={layout.line}>
        <Avatar url={publisher.avatarUrl} name={name} preset="largeAvatar" />
        <div className={classes(layout.tight, layout.grow)}>
          <h2 className={text.display}>{name}</h2>
          <Tag>{publisher.hasOwner ? t[publisher.type] : t.unclaimed}</Tag>
        </div>
      </div>
      <VerifiedBadge domain={publisher.verifiedDomain} />
      {publisher.summary && <Prose>{publisher.summary}</Prose>}
      {publisher.description && (
        <div className={text.muted}>
          <Markdown>{publisher.description}</Markdown>
        </div>
      )}
      {[...new Set([publisher.website, publisher.appLink])].map(
        (link) =>
          link && (
            <a key={link} className={classes(text.muted, text.link)} href={link} {...OUTSIDE_LINK}>
              <Host link={link} />
            </a>
          ),
      )}
      <Figures
        figures={[
          {
            label: stats.ratingAverage === null ? t.noRatings : t.rating,
            value: stats.ratingAverage?.toFixed(1),
          },
          { label: t.followers, value: follow.count },
          { label: t.likes, value: stats.likeCount },
          { label: t.favorites, value: stats.favoriteCount },
        ]}
      />
      <div className={layout.line}>
        <FollowButton follow={follow} isWide />
        {follow.isOwn && (
          <LinkButton isWide to="/My/develop">
            {t.manage}
          </LinkButton>
        )}
        {!follow.isOwn && publisher.hasOwner && (
          <LinkButton isWide icon={MessageCircle} to={`/Chat/${id}`}>
            {t.chat}
          </LinkButton>
        )}
        {!publisher.hasOwner && (
          <LinkButton isWide to={claimPath({ publisherId: id })}>
            {t.isThisYours}
          </LinkButton>
        )}
      </div>
    </div>
  );
}

function PublisherDetails({ publisher }: { publisher: Publisher }): ReactElement {
  const t = useWords(useCommonWords, useHomeWords, useBrowseWords);
  const [tab, setTab] = useChoice('tab', TABS);
  const target = { targetType: 'publisher', targetId: publisher.id } as const;
  const apps = useLinkedPages('listApps', tab === 'apps' && { publisherId: publisher.id });
  const posts = useLinkedPages('listPosts', tab === 'posts' && { publisherId: publisher.id });
  useVisit(target, publisher.id);
  return (
    <div className={styles.page}>
      <Introduction publisher={publisher} />
      <div className={styles.sections}>
        <Tabs tabs={TABS} words={t} value={tab} onChange={setTab} />
        {tab === 'apps' && (
          <EndlessList
            className={layout.cards}
            list={apps}
            empty={<Empty icon={LayoutGrid} title={t.noApps} />}
          >
            {(app) => <AppRow key={app.applicationId} app={app} />}
          </EndlessList>
        )}
        {tab === 'posts' && <PostList list={posts} empty={<Empty icon={Newspaper} title={t.noPosts} />} />}
        {tab === 'reviews' && (
          <Reviews
            rated={{ kind: 'publisher', id: publisher.id }}
            stats={publisher.stats}
            publisherId={publisher.id}
          />
        )}
        {tab === 'comments' && <Comments target={target} />}
      </div>
    </div>
  );
}

export function PublisherPage(): ReactElement {
  const t = useCommonWords();
  const id = useRouteId();
  const query = useCall('getPublisher', { id });
  const publisher = query.error ? undefined : query.data;
  return (
    <Page
      width="full"
      repeatsTitle
      title={publisher?.name ?? t.publishers}
      actions={
        publisher && (
          <PageActions targetType="publisher" targetId={id} title={publisher.name} publisherId={id} />
        )
      }
    >
      <Loaded query={query}>{(loaded) => <PublisherDetails publisher={loaded} />}</Loaded>
    </Page>
  );
}
