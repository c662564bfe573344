import type { ContentCopy, PublisherDetails } from '../../platform/database/tables';
import type { Texts } from '../../platform/moderation-hooks';
import { pick } from '../../platform/pick';
import { paragraphs } from '../../services/descriptions/content-kind';
import type { SearchIndex } from '../../services/search/queries';
import { bodyEntry, gistEntry } from '../../services/search/tokens';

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

export const detailsOf = (row: PublisherDetails): PublisherDetails => pick(row, detailFields);

/** What watched words are looked for in. */
export function textsOf({ name, summary, description, website, appLink }: PublisherDetails): Texts {
  return { name, summary, description, website, appLink };
}

export function copyOfPublisher({
  name,
  summary,
  description,
  website,
  appLink,
  avatarUrl,
}: PublisherDetails): ContentCopy {
  return {
    title: name,
    text: paragraphs(summary, description, website, appLink),
    images: avatarUrl ? [avatarUrl] : [],
  };
}

export const publisherSearch: SearchIndex<Pick<PublisherDetails, 'name' | 'summary' | 'description'>> = {
  name: 'publisherSearch',
  table: 'publishers',
  titleColumns: ['name'],
  entriesOf: ({ summary, description }) => [gistEntry([summary]), bodyEntry([description])],
};
