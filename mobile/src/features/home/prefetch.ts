import { translated } from '@plaza/shared-api';
import { languageStore } from '../../i18n/language';
import { ignoreFailure, queryClient } from '../../lib/api';
import { callOptions, listOptions } from '../../lib/queries';
import { imageUrlOn, siteOptions } from '../../lib/site';
import { categoryOptions } from '../apps/categories';

export const FIRST_SORT = 'featured';
export const BANNER_PRESET = 'largeContent';

/** It is the largest thing on the first screen. */
async function preloadFirstBanner(): Promise<void> {
  const [site, banners] = await Promise.all([
    queryClient.fetchQuery(siteOptions),
    queryClient.fetchQuery(callOptions('listBanners')),
  ]);
  const [first] = banners.data;
  if (!first) return;
  const image = new Image();
  image.referrerPolicy = 'no-referrer';
  image.src = imageUrlOn(site, translated(first, 'imageUrl', languageStore.get()), BANNER_PRESET);
}

export function prefetchHome(): void {
  ignoreFailure(preloadFirstBanner());
  void queryClient.prefetchQuery(categoryOptions);
  void queryClient.prefetchQuery(callOptions('listShelves'));
  void queryClient.prefetchInfiniteQuery(listOptions('listApps', { sort: FIRST_SORT }));
}
