import { pagePath } from '@plaza/shared-api';
import { plainText } from '@plaza/shared-api/markdown';
import type { ReactElement } from 'react';
import { useReason } from '../../desk/use-reason';
import { useText } from '../../i18n/use-text';
import { moderationFilter, pickFilter, searchFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { InspectAction } from '../../lists/row-actions';
import { forJudging } from '../../ui/Formatted';
import { NameField } from '../../ui/NameField';
import { Gallery } from '../../ui/Picture';
import { Facts, OuterLink } from '../../ui/text';
import { PublisherLink } from '../links';
import { ModerationActions, moderationColumns, newestFirst } from '../moderation';

const filters = [searchFilter(), moderationFilter, pickFilter('publisherId', 'publishers')];

const columns: Column<'posts'>[] = [
  {
    label: 'title',
    cell: ({ content, images }) => (
      <NameField detail={content && plainText(content)} image={images[0] ?? null} />
    ),
  },
  { label: 'publisherId', cell: ({ publisher }) => <PublisherLink publisher={publisher} /> },
  { label: 'likeCount', isNumeric: true },
  { label: 'commentCount', isNumeric: true },
  ...moderationColumns,
];

export function PostList(): ReactElement {
  const reasonOf = useReason();
  const t = useText();
  return (
    <ResourceList
      resource="posts"
      filters={filters}
      columns={columns}
      sort={newestFirst}
      rowActions={(post) => (
        <>
          <InspectAction>
            {forJudging(post.content)}
            <Gallery urls={post.images} />
            <Facts facts={{ publisherId: post.publisher.name, reason: reasonOf(post.moderationReason) }} />
            {post.isPublic && (
              <OuterLink href={pagePath('content', post.id)}>{t('action.openPage')}</OuterLink>
            )}
          </InspectAction>
          <ModerationActions targetType="content" />
        </>
      )}
    />
  );
}
