import { combine } from '../services/descriptions/domain';
import { appDomain } from './apps/description';
import { categoryDomain } from './categories/description';
import { collectionDomain } from './collections/description';
import { postDomain } from './posts/description';
import { publisherDomain } from './publishers/description';
import { releaseDomain } from './releases/description';

export const catalogue = combine(
  publisherDomain,
  categoryDomain,
  appDomain,
  releaseDomain,
  collectionDomain,
  postDomain,
  {
    tables: { banners: { audited: { as: 'banner', nameColumn: 'title' } }, siteTexts: {} },
  },
);
