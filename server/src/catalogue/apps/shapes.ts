import type { Result, Row } from '@plaza/shared-api';
import { schemas } from '@plaza/shared-api/schemas';
import type { AppFields, StoredApp } from '../../platform/database/tables';
import type { Translations } from '../../platform/database/tables/columns';
import { ratingAverageOf, ratingHistogramOf } from '../rating-queries';
import { appFieldNames } from './fields';

// An app's row, and what replies make of it.

export interface LookedUp {
  publisherName: string;
  publisherAvatarUrl: string | null;
  categoryName: string;
  categoryAltName: string | null;
  categoryParentId: number | null;
  latestVersion: string | null;
}

export interface AppRow extends StoredApp, LookedUp, Translations<'releaseNotes'> {
  publisherOwnerId: number | null;
  releaseNotes: string | null;
}

export type App = AppRow & Result<'adminGetApp'>;
export type Card = Result<'listApps'>['data'][number];

export const cardColumns = [
  ...(['id', 'publisherId', 'likeCount', 'favoriteCount', 'commentCount', 'createdAt', 'updatedAt'] as const),
  ...(['ratingSum', 'ratingCount', 'latestReleaseId', 'lastReleasedAt', 'verifiedDomain'] as const),
  ...(appFieldNames.filter((name) => name in schemas.listApps.output.shape) as (keyof Row<'listApps'> &
    keyof AppFields)[]),
];

export type CardRow = Pick<AppRow, (typeof cardColumns)[number]> & LookedUp;

export function toCard<Given extends CardRow>(row: Given): Given & Card {
  const { id, categoryId, publisherId, latestReleaseId } = row;
  return Object.assign(row, {
    applicationId: id,
    category: {
      categoryId,
      name: row.categoryName,
      altName: row.categoryAltName,
      parentId: row.categoryParentId,
    },
    publisher:
      publisherId === null
        ? null
        : { id: publisherId, name: row.publisherName, avatarUrl: row.publisherAvatarUrl },
    ratingAverage: ratingAverageOf(row),
    latestRelease:
      latestReleaseId === null
        ? null
        : { id: latestReleaseId, version: row.latestVersion ?? '', releasedAt: row.lastReleasedAt },
  });
}

export function toApp(row: AppRow): App {
  const card = toCard(row);
  const { releaseNotes: notes, releaseNotesZh: notesZh, releaseNotesEn: notesEn } = row;
  return Object.assign(card, {
    hasOwner: row.publisherOwnerId !== null,
    ratingHistogram: ratingHistogramOf(row),
    latestRelease: card.latestRelease && { ...card.latestRelease, notes, notesZh, notesEn },
  });
}
