import { pagePath } from '@plaza/shared-api';
import { both } from '../../platform/in-both-languages';
import { counted, sumOf } from '../../services/counts/queries';
import type { PageKind } from '../../services/descriptions/content-kind';
import { everyoneIf } from '../../services/descriptions/content-kind';
import type { DomainDescription } from '../../services/descriptions/domain';
import { publisherBadge } from '../badges/queries';
import { commentCount } from '../page-counts';
import { ratingCounts } from '../rating-queries';
import { copyOfPublisher, publisherSearch } from './details';
import { findPublisher } from './queries';

const publisherKind = {
  label: both('发布者', 'publisher'),
  table: 'publishers',
  referredToBy: 'publisherId',
  titleColumn: 'name',
  publisherColumn: 'id',
  search: publisherSearch,
  moderate: null,
  async find(db, id) {
    const publisher = await findPublisher(db, id);
    return (
      publisher && {
        ...copyOfPublisher(publisher),
        moderation: publisher.status === 'suspended' ? 'removed' : 'visible',
        authorId: publisher.ownerId,
        audience: everyoneIf(publisher.isPublic),
        page: pagePath('publisher', id),
      }
    );
  },
} as const satisfies PageKind;

export const publisherCounts = [
  ...['likeCount', 'favoriteCount'].map((column) =>
    sumOf(
      column,
      (['apps', 'posts'] as const).map((child) =>
        counted(column, child, 'publisherId', 'child."isPublic"', `child."${column}"`),
      ),
    ),
  ),
  commentCount('publisherId'),
  counted('followerCount', 'follows', 'publisherId'),
  ...ratingCounts('publisherId'),
];

export const publisherDomain = {
  kinds: { publisher: publisherKind },
  tables: {
    // Account deletion dissolves the publisher before it walks the tables.
    publishers: {
      trigrams: ['nameSkeleton', 'website', 'appLink'],
      audited: { as: 'publisher', nameColumn: 'name' },
      counts: publisherCounts,
      derived: [publisherBadge],
      ofUser: { by: 'ownerId', erase: null },
    },
    publisherAliases: { key: ['nameKey'], ofPublisher: null },
    publisherApplications: {
      key: ['userId'],
      ofUser: { by: 'userId', download: { hidden: ['endorserId', 'endorserName'] } },
      ofPublisher: { by: 'publisherId', download: false },
    },
    publisherDecisions: { ofUser: { by: 'userId', download: { hidden: ['staffName'] } }, ofPublisher: null },
  },
} satisfies DomainDescription;
