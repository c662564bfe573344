import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import {
  count,
  displayOrder,
  id,
  image,
  optionalDestination,
  optionalImage,
  optionalText,
  optionalTime,
  ordering,
  text,
  timestamp,
  translatable,
  translations,
} from '../fields';
import { limits } from '../limits';
import { byId, flag, paging, staffListing } from '../query-fields';
import type { bannerCalls } from './calls';

const banner = z.object({
  id,
  title: z.string(),
  ...translations('title'),
  imageUrl: z.string(),
  ...translations('imageUrl'),
  link: z.string().nullable(),
  qrCodeImageUrl: z.string().nullable(),
  startsAt: timestamp.nullable(),
  endsAt: timestamp.nullable(),
  displayOrder,
});

const managedBanner = banner.extend({
  isActive: z.boolean(),
  isLive: z.boolean(),
  viewCount: count,
  clickCount: count,
  version: id,
});

const bannerInput = z.object({
  title: text(limits.title),
  ...translatable('title', optionalText(limits.title)),
  imageUrl: image,
  ...translatable('imageUrl', optionalImage),
  link: optionalDestination,
  qrCodeImageUrl: optionalImage,
  startsAt: optionalTime,
  endsAt: optionalTime,
  displayOrder: displayOrder.optional(),
  isActive: z.boolean().optional(),
});

export const bannerSchemas = {
  listBanners: {
    summary: 'The banners that are live now, in order',
    input: z.object(paging),
    output: banner,
    paged: true,
  },
  getBanner: { summary: 'One live banner', params: byId, output: banner },
  adminListBanners: {
    summary: 'List all banners',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'title', 'displayOrder', 'viewCount', 'clickCount']).default('displayOrder'),
      isActive: flag.optional(),
      isLive: flag.optional(),
    }),
    output: managedBanner,
    paged: true,
  },
  createBanner: { summary: 'Create a banner', input: bannerInput, output: managedBanner },
  adminGetBanner: { summary: 'One banner, live or not', params: byId, output: managedBanner },
  updateBanner: {
    summary: 'Change a banner',
    params: byId,
    input: bannerInput.extend({ version: id }).partial(),
    output: managedBanner,
  },
  deleteBanner: { summary: 'Delete a banner', params: byId, output: managedBanner },
  reorderBanners: {
    summary: 'Put banners in this order, ahead of any left out',
    input: ordering,
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof bannerCalls>;
