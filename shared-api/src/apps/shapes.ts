import { z } from 'zod';
import { categoryBrief } from '../categories/schemas';
import { count, id, timestamp, translations } from '../fields';
import { publisherBrief } from '../publishers/schemas';
import { linkKinds, platforms, pricings } from './facts';

// An app and its release as replies show them, from the briefest to the whole.

export const platform = z.enum(platforms);
export const pricing = z.enum(pricings);
export const linkKind = z.enum(linkKinds);

const releaseBrief = z.object({ id, version: z.string(), releasedAt: timestamp });
export const release = releaseBrief.extend({ notes: z.string().nullable(), ...translations('notes') });

/** How other things name their app. */
export const appBrief = z.object({
  applicationId: id,
  title: z.string(),
  ...translations('title'),
  imageUrl: z.string().nullable(),
});

/** What helps someone choose. */
export const appTile = appBrief.extend({
  summary: z.string().nullable(),
  ...translations('summary'),
  platforms: z.array(platform),
  pricing: pricing.nullable(),
  ratingAverage: z.number().nullable().describe('Null when there are no ratings.'),
  ratingCount: count,
  latestRelease: releaseBrief.nullable(),
});

export const appCard = appTile.extend({
  link: z.string(),
  verifiedDomain: z
    .string()
    .nullable()
    .describe('Its owner has proved this domain, and its link lies under it.'),
  screenshots: z.array(z.string()),
  tags: z.array(z.string()),
  licenses: z.array(z.string()),
  alternativeTo: z.array(z.string()),
  links: z.array(z.object({ kind: linkKind, url: z.string(), platform: platform.optional() })),
  categoryId: id,
  category: categoryBrief,
  publisher: publisherBrief.nullable(),
  likeCount: count,
  favoriteCount: count,
  commentCount: count,
  createdAt: timestamp,
  updatedAt: timestamp,
});

export const app = appCard.extend({
  hasOwner: z.boolean(),
  description: z.string().nullable().describe('Markdown.'),
  ...translations('description'),
  ratingHistogram: z.array(count).describe('Five counts, one star first.'),
  latestRelease: release.nullable(),
});
