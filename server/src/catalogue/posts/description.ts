import { pagePath } from '@plaza/shared-api';
import { both } from '../../platform/in-both-languages';
import type { PageKind } from '../../services/descriptions/content-kind';
import { everyoneIf } from '../../services/descriptions/content-kind';
import type { DomainDescription } from '../../services/descriptions/domain';
import { moderatedIn } from '../../services/visibility/queries';
import { appreciationCounts, commentCount } from '../page-counts';
import { findOwnerId } from '../publishers/queries';
import { findPost, postSearch } from './queries';

const postKind = {
  label: both('动态', 'post'),
  table: 'posts',
  referredToBy: 'postId',
  titleColumn: 'title',
  publisherColumn: 'publisherId',
  search: postSearch,
  moderate: moderatedIn('posts'),
  async find(db, id) {
    const post = await findPost(db, id);
    if (!post) return undefined;
    const { title, content, images, moderation, version } = post;
    return {
      title,
      images,
      moderation,
      version,
      text: content,
      authorId: await findOwnerId(db, post.publisherId),
      audience: everyoneIf(post.isPublic),
      page: pagePath('content', id),
      context: post.publisherName,
    };
  },
} as const satisfies PageKind;

export const postDomain = {
  kinds: { content: postKind },
  tables: {
    posts: {
      audited: { as: 'content', nameColumn: 'title' },
      counts: [...appreciationCounts('postId'), commentCount('postId')],
      ofPublisher: { by: 'publisherId' },
    },
  },
} satisfies DomainDescription;
