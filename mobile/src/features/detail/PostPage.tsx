import type { Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useRouteId } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { Gallery } from '../../ui/Gallery';
import layout from '../../ui/layout.module.css';
import { Markdown } from '../../ui/Markdown';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';
import { CommentSection } from '../comments/Comments';
import { PublisherByline } from '../publishers/FollowButton';
import { Reactions } from '../records/Reactions';
import { useVisit } from '../records/use-visit';
import { PageActions } from '../sharing/PageActions';

function PostDetails({ post }: { post: Output<'getPost'> }): ReactElement {
  const target = { targetType: 'content', targetId: post.id } as const;
  useVisit(target, post.publisher.id);
  return (
    <>
      <PublisherByline publisher={post.publisher} />
      <article className={layout.card}>
        <div className={layout.tight}>
          <h2 className={text.display}>{post.title}</h2>
          <Time at={post.createdAt} as="moment" className={text.small} />
        </div>
        {post.images.length > 0 && <Gallery images={post.images} />}
        {post.content && <Markdown>{post.content}</Markdown>}
        <Reactions target={target} counts={post} />
      </article>
      <CommentSection target={target} count={post.commentCount} />
    </>
  );
}

export function PostPage(): ReactElement {
  const t = useCommonWords();
  const id = useRouteId();
  const query = useCall('getPost', { id });
  const post = query.error ? undefined : query.data;
  return (
    <Page
      title={t.post}
      subject={post?.title}
      repeatsTitle
      actions={
        post && (
          <PageActions
            targetType="content"
            targetId={id}
            title={post.title}
            publisherId={post.publisher.id}
          />
        )
      }
    >
      <Loaded query={query}>{(loaded) => <PostDetails post={loaded} />}</Loaded>
    </Page>
  );
}
