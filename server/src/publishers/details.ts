import type { PublisherDetails } from '../platform/database/tables';

export const detailFields = [
  'name',
  'summary',
  'description',
  'avatarUrl',
  'website',
  'appLink',
  'type',
] as const;

export const blankDetails: Omit<PublisherDetails, 'name'> = {
  summary: null,
  description: null,
  avatarUrl: null,
  website: null,
  appLink: null,
  type: 'personal',
};

/** Drops whatever else a row holds. */
export function detailsOf({
  name,
  summary,
  description,
  avatarUrl,
  website,
  appLink,
  type,
}: PublisherDetails): PublisherDetails {
  return { name, summary, description, avatarUrl, website, appLink, type };
}
