import type { PublisherDetails } from '../platform/database/tables';

import type { Texts } from '../watched-words/screening';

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
export function detailsOf(row: PublisherDetails): PublisherDetails {
  return Object.fromEntries(detailFields.map((name) => [name, row[name]])) as Record<
    keyof PublisherDetails,
    never
  >;
}

/** What watched words are looked for in. */
export function textsOf({ name, summary, description, website, appLink }: PublisherDetails): Texts {
  return { name, summary, description, website, appLink };
}
