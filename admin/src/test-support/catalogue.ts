import type { Output, Row } from '@plaza/shared-api';
import { category, TIME } from './server';

const moderated = { moderation: 'visible', moderationReason: null } as const;

export function app(
  applicationId: number,
  fields: Partial<Output<'adminGetApp'>> = {},
): Output<'adminGetApp'> {
  return {
    applicationId,
    title: `App ${applicationId}`,
    titleZh: null,
    titleEn: null,
    summary: null,
    summaryZh: null,
    summaryEn: null,
    description: null,
    descriptionZh: null,
    descriptionEn: null,
    link: 'https://example.com',
    imageUrl: null,
    screenshots: [],
    tags: [],
    platforms: [],
    pricing: null,
    licenses: [],
    alternativeTo: [],
    links: [],
    categoryId: 1,
    category: category(1),
    publisherId: null,
    publisher: null,
    ratingAverage: null,
    ratingCount: 0,
    ratingHistogram: [0, 0, 0, 0, 0],
    hasOwner: false,
    verifiedDomain: null,
    latestRelease: null,
    likeCount: 0,
    favoriteCount: 0,
    commentCount: 0,
    popularity: 0,
    feedUrl: null,
    displayOrder: 0,
    isActive: true,
    isPublic: true,
    ...moderated,
    version: 1,
    createdAt: TIME,
    updatedAt: TIME,
    ...fields,
  };
}

export function release(fields: Partial<Row<'adminListReleases'>> = {}): Row<'adminListReleases'> {
  return {
    id: 7,
    applicationId: 1,
    app: app(1),
    version: '1.0',
    releasedAt: '2020-03-04T12:34:00.000Z',
    notes: null,
    notesZh: null,
    notesEn: null,
    ...moderated,
    revision: 4,
    createdAt: TIME,
    ...fields,
  };
}
