import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import {
  count,
  counted,
  displayOrder,
  id,
  image,
  link,
  moderated,
  optionalImage,
  optionalLink,
  optionalList,
  optionalText,
  seenVersion,
  text,
  translatable,
} from '../fields';
import { limits } from '../limits';
import {
  byId,
  flag,
  forgivingSearch,
  idParam,
  pageNumber,
  pageSize,
  scrolling,
  staffListing,
  unlessBlank,
} from '../query-fields';
import { ailments } from '../upkeep/facts';
import type { appCalls } from './calls';
import { appSorts, platforms } from './facts';
import { app, appBrief, appCard, linkKind, platform, pricing } from './shapes';

const managedApp = app.extend({
  publisherId: id.nullable(),
  displayOrder,
  isActive: z.boolean(),
  ...moderated,
  isPublic: z.boolean().describe('False when the app, its category or its publisher is hidden.'),
  popularity: count.describe("The last 7 days' views and opens."),
  version: id,
});

const staffApp = managedApp.extend({ feedUrl: z.string().nullable() });

const summary = optionalText(limits.summary, { multiline: true });
const description = optionalText(limits.description, { multiline: true });

const moreLink = z
  .object({ kind: linkKind, url: link, platform: platform.nullish() })
  .transform(({ kind, url, platform }) => ({ kind, url, ...(platform && { platform }) }));

const appInput = z.object({
  title: text(limits.title),
  link,
  categoryId: id,
  summary,
  description,
  imageUrl: optionalImage,
  screenshots: optionalList(image, limits.imageCount),
  tags: optionalList(text(limits.tag), limits.tagCount),
  platforms: optionalList(platform, platforms.length),
  pricing: pricing.nullish(),
  licenses: optionalList(text(limits.tag), limits.factCount).describe('A known licence becomes its SPDX id.'),
  alternativeTo: optionalList(text(limits.title), limits.factCount),
  links: optionalList(moreLink, limits.factCount),
  ...translatable('title', optionalText(limits.title)),
  ...translatable('summary', summary),
  ...translatable('description', description),
});

const staffAppInput = appInput.extend({
  publisherId: id.nullable().optional(),
  displayOrder: displayOrder.optional(),
  isActive: z.boolean().optional(),
  feedUrl: optionalLink.describe('An Atom or RSS feed of its releases.'),
});

const byAppId = z.object({ applicationId: idParam });

const facetFilter = {
  platform: unlessBlank(platform),
  pricing: unlessBlank(pricing),
  license: optionalText(limits.tag),
  tag: optionalText(limits.tag),
  alternativeTo: optionalText(limits.title),
};

const publicFilter = {
  ...forgivingSearch,
  categoryId: idParam.optional().describe('Includes its subcategories.'),
  publisherId: idParam.optional(),
  verified: flag.optional().describe('True leaves only the apps that have a `verifiedDomain`.'),
  ...facetFilter,
};

export const staffAppFilter = {
  categoryId: idParam.optional(),
  publisherId: idParam.optional(),
  isActive: flag.optional(),
  moderation: moderated.moderation.optional(),
  ...facetFilter,
  health: unlessBlank(z.enum(ailments)),
};

const facet = z.array(z.object({ value: z.string(), count }));

export const appSchemas = {
  listApps: {
    summary: 'Browse or search public apps; a search puts the best matches first, then follows `sort`',
    input: z.object({ ...scrolling, ...publicFilter, sort: z.enum(appSorts).default('featured') }),
    output: appCard,
    paged: true,
    forgives: true,
  },
  getAppFacets: {
    summary:
      'The commonest values of each filter; a count is what the list would hold with that value chosen',
    input: z.object(publicFilter),
    output: z.object({
      platform: facet,
      pricing: facet,
      license: facet,
      tag: facet,
      verified: facet.optional().describe('Its one value is `true`. Absent when no app would be left.'),
    }),
  },
  listSimilarApps: {
    summary: 'The public apps most like this one, best first',
    params: byId,
    input: z.object({ page: pageNumber, pageSize: pageSize.default(10) }),
    output: appCard,
    paged: true,
  },
  findAppsByLink: {
    summary: 'The first few public apps with this link, whatever its scheme, `www.`, case or last slash',
    input: z.object({ link }),
    output: z.array(appBrief.extend({ hasOwner: z.boolean() })),
  },
  getApp: { summary: 'One public app', params: byId, output: app },
  listMyApps: {
    summary: "My publisher's apps, newest first",
    input: z.object(scrolling),
    output: managedApp,
    paged: true,
  },
  createMyApp: { summary: 'List an app', input: appInput, output: managedApp },
  getMyApp: { summary: 'One of my apps', params: byAppId, output: managedApp },
  updateMyApp: {
    summary: 'Change one of my apps',
    params: byAppId,
    input: appInput.partial().extend({ version: seenVersion }),
    output: managedApp,
  },
  deleteMyApp: { summary: 'Delete one of my apps', params: byAppId, output: managedApp },
  adminListApps: {
    summary: 'List all apps',
    input: z.object({
      ...staffListing,
      ...forgivingSearch,
      sort: z
        .enum(['applicationId', 'title', 'displayOrder', 'isActive', 'popularity', 'createdAt', 'updatedAt'])
        .optional(),
      ...staffAppFilter,
    }),
    output: staffApp,
    paged: true,
    forgives: true,
  },
  adminCreateApp: { summary: 'Create an app', input: staffAppInput, output: staffApp },
  adminGetApp: { summary: 'One app, public or not', params: byAppId, output: staffApp },
  adminUpdateApp: {
    summary: 'Change an app',
    params: byAppId,
    input: staffAppInput.extend({ version: id }).partial(),
    output: staffApp,
  },
  adminDeleteApp: { summary: 'Delete an app', params: byAppId, output: staffApp },
  bulkUpdateApps: {
    summary: 'Move, show or hide several apps, all or none',
    input: z.object({
      ids: z.array(id).min(1).max(limits.pageSize),
      categoryId: id.optional(),
      isActive: z.boolean().optional(),
    }),
    output: counted,
  },
} as const satisfies SchemasFor<typeof appCalls>;
