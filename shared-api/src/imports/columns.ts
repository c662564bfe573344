import { linkKinds } from '../apps/facts';

/** What a field of an imported file can be taken for. */
export const importColumns = [
  ...(['title', 'link', 'category', 'subcategory', 'summary', 'description', 'publisher', 'tags'] as const),
  ...(['imageUrl', 'screenshots', 'platforms', 'pricing', 'licenses', 'alternativeTo'] as const),
  ...linkKinds,
  ...(['links', 'titleZh', 'titleEn', 'summaryZh', 'summaryEn', 'descriptionZh', 'descriptionEn'] as const),
  ...(['version', 'releasedAt', 'releaseNotes', 'releaseNotesZh', 'releaseNotesEn'] as const),
  ...(['feedUrl', 'displayOrder', 'isActive', 'id'] as const),
];

export type ImportColumn = (typeof importColumns)[number];
