import type { DomainDescription } from '../../services/descriptions/domain';

export const collectionDomain = {
  tables: {
    collections: { audited: { as: 'collection', nameColumn: 'title' } },
    collectionApps: { key: ['collectionId', 'appId'] },
    automaticShelves: { key: ['sort'] },
  },
} satisfies DomainDescription;
