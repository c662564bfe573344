import { pagePath, type Row } from '@plaza/shared-api';
import { Bookmark, Heart, MessageCircle } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useFormat } from '../../i18n/format';
import type { List } from '../../lib/queries';
import { classes } from '../../ui/classes';
import { EndlessList } from '../../ui/EndlessList';
import { ImageGrid } from '../../ui/Gallery';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { Excerpt } from '../../ui/Markdown';
import { Marking } from '../../ui/marking';
import { Avatar } from '../../ui/Picture';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';
import styles from './PostList.module.css';

type Post = Row<'listPosts'>;

function PostCard({ post }: { post: Post }): ReactElement {
  const t = useCommonWords();
  const format = useFormat();
  const mark = use(Marking);
  const counts = [
    [Heart, t.likes, post.likeCount],
    [Bookmark, t.favorites, post.favoriteCount],
    [MessageCircle, t.comments, post.commentCount],
  ] as const;
  return (
    <Link to={pagePath('content', post.id)} className={layout.card}>
      <div className={layout.spread}>
        <Avatar url={post.publisher.avatarUrl} name={post.publisher.name} preset="smallAvatar" />
        <span className={classes(text.muted, text.oneLine, layout.grow)}>{post.publisher.name}</span>
        <Time at={post.createdAt} as="ago" className={text.small} />
      </div>
      <div className={layout.tight}>
        <p className={text.strong}>{mark(post.title)}</p>
        {post.content && (
          <p className={classes(text.muted, text.twoLines)}>
            <Excerpt>{post.content}</Excerpt>
          </p>
        )}
      </div>
      {post.images.length > 0 && <ImageGrid images={post.images.slice(0, 3)} />}
      <div className={classes(styles.counts, text.small)}>
        {counts.map(([Icon, label, count]) => (
          <span key={label} className={styles.count}>
            <Icon size={15} role="img" aria-label={label} /> {format.count(count)}
          </span>
        ))}
      </div>
    </Link>
  );
}

export function PostList({ list, empty }: { list: List<Post>; empty: ReactNode }): ReactElement {
  return (
    <EndlessList list={list} empty={empty} className={styles.posts}>
      {(post) => <PostCard key={post.id} post={post} />}
    </EndlessList>
  );
}
