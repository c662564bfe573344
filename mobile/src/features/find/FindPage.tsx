import { pagePath } from '@plaza/shared-api';
import { Newspaper } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';
import { useBrowseWords } from '../../i18n/browse';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useHomeWords } from '../../i18n/home';
import { useChoice, useParam } from '../../lib/navigation';
import { useLinkedPages, useList } from '../../lib/queries';
import { useAsUser } from '../../lib/sign-in';
import { LinkButton } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { classes } from '../../ui/classes';
import { EndlessList } from '../../ui/EndlessList';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Avatar } from '../../ui/Picture';
import { SearchBox } from '../../ui/SearchBox';
import { Section } from '../../ui/Section';
import { Empty, Loading } from '../../ui/States';
import text from '../../ui/text.module.css';
import { PostList } from '../posts/PostList';
import { MeanRating, PublisherRow } from '../publishers/PublisherRow';
import styles from './FindPage.module.css';
import { useRecentSearches } from './recent-searches';
import { SearchPanel } from './SearchPanel';

const TOP_COUNT = 10;

function Feed(): ReactNode {
  const t = useWords(useCommonWords, useBrowseWords);
  const [feed, setFeed] = useChoice('feed', ['all', 'following']);
  const showFollowing = useAsUser('followingFeed', () => setFeed('following'));
  const top = useList('listPublishers', { sort: 'rating' });
  const posts = useLinkedPages('listPosts', { following: feed === 'following' });
  if (top.query.isLoading) return <Loading />;
  const choose = (next: typeof feed): void => (next === 'all' ? setFeed(next) : showFollowing());
  return (
    <>
      {top.rows.length > 0 && (
        <Section
          title={t.topPublishers}
          action={
            <LinkButton look="plain" to="?view=publishers">
              {t.seeAll}
            </LinkButton>
          }
        >
          <div className={layout.rail}>
            {top.rows.slice(0, TOP_COUNT).map(({ id, name, avatarUrl, stats }) => (
              <Link key={id} to={pagePath('publisher', id)} className={styles.publisher}>
                <Avatar url={avatarUrl} name={name} />
                <span className={classes(text.strong, text.oneLine)}>{name}</span>
                <MeanRating stats={stats} />
              </Link>
            ))}
          </div>
        </Section>
      )}
      <Section
        title={t.posts}
        action={
          <Choices
            look="links"
            label={t.posts}
            value={feed}
            onChange={choose}
            options={[
              ['all', t.all],
              ['following', t.following],
            ]}
          />
        }
      >
        <PostList
          list={posts}
          empty={
            <Empty
              icon={Newspaper}
              title={t.noPosts}
              detail={feed === 'following' ? t.noFollowedPosts : undefined}
            />
          }
        />
      </Section>
    </>
  );
}

function AllPublishers(): ReactElement {
  const t = useWords(useCommonWords, useHomeWords, useBrowseWords);
  const [sort, setSort] = useChoice('sort', ['rating', 'followers', 'newest']);
  return (
    <Page title={t.publishers} width="full">
      <Choices
        look="tabs"
        label={t.sort}
        value={sort}
        onChange={setSort}
        options={[
          ['rating', t.rating],
          ['followers', t.followers],
          ['newest', t.newest],
        ]}
      />
      <EndlessList
        className={layout.cards}
        list={useLinkedPages('listPublishers', { sort })}
        empty={<Empty title={t.noPublishers} />}
      >
        {(publisher) => <PublisherRow key={publisher.id} publisher={publisher} />}
      </EndlessList>
    </Page>
  );
}

export function FindPage(): ReactElement {
  const t = useCommonWords();
  const [keyword, setKeyword] = useParam('q');
  const [view] = useParam('view');
  const { remember } = useRecentSearches();
  const { state: entered } = useLocation();
  const rememberEntered = useEffectEvent(remember);
  // Another box sends its keyword along when Enter is pressed there.
  useEffect(() => {
    if (typeof entered === 'string') rememberEntered(entered);
  }, [entered]);
  function enter(typed: string): void {
    remember(typed);
    setKeyword(typed);
  }
  if (view === 'publishers') return <AllPublishers />;
  return (
    <Page isRoot title={t.find} width="full">
      <SearchBox keyword={keyword} onSearch={setKeyword} onEnter={enter} />
      <SearchPanel keyword={keyword} onSearch={setKeyword} />
      {!keyword && <Feed />}
    </Page>
  );
}
