import { z } from 'zod';
import { appCard, appTile } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import {
  count,
  id,
  MAX_ORDERED,
  optionalList,
  optionalText,
  seenVersion,
  text,
  translatable,
  translations,
} from '../fields';
import { limits } from '../limits';
import { byId, flag, paging, staffListing } from '../query-fields';
import type { collectionCalls } from './calls';
import { automaticShelves } from './shelves';

const heading = { title: z.string(), ...translations('title') };
const collectionText = z.object({
  id,
  ...heading,
  summary: z.string().nullable(),
  ...translations('summary'),
});

const collection = collectionText.extend({
  appCount: count.describe('Of its public apps.'),
  apps: z.array(appCard),
});

const managedCollection = collectionText.extend({
  applicationIds: z.array(id),
  isActive: z.boolean(),
  isOnHome: z.boolean(),
  version: id,
});

const summary = optionalText(limits.summary, { multiline: true });

const collectionInput = z.object({
  title: text(limits.title),
  ...translatable('title', optionalText(limits.title)),
  summary,
  ...translatable('summary', summary),
  applicationIds: optionalList(id, limits.collectionSize).describe('In the order to show them.'),
  isActive: z.boolean().optional(),
  isOnHome: z.boolean().optional().describe('A new collection is the first shelf, unless this is false.'),
});

const shelfId = text(limits.name);

const shelf = z.object({
  id: z.string(),
  ...heading,
  collectionId: id.nullable(),
  sort: z.enum(automaticShelves).nullable().describe('Set on an automatic shelf: the list that it starts.'),
  apps: z.array(appTile),
});

export const collectionSchemas = {
  listCollections: {
    summary: 'The collections that have public apps, in order, each with its first few',
    input: z.object(paging),
    output: collection,
    paged: true,
  },
  getCollection: { summary: 'One collection with all its public apps', params: byId, output: collection },
  adminListCollections: {
    summary: 'List all collections',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'title', 'displayOrder']).default('displayOrder'),
      isActive: flag.optional(),
      isOnHome: flag.optional(),
    }),
    output: managedCollection,
    paged: true,
  },
  createCollection: { summary: 'Create a collection', input: collectionInput, output: managedCollection },
  adminGetCollection: { summary: 'One collection, shown or not', params: byId, output: managedCollection },
  updateCollection: {
    summary: 'Change a collection',
    params: byId,
    input: collectionInput.partial().extend({ version: seenVersion }),
    output: managedCollection,
  },
  deleteCollection: { summary: 'Delete a collection', params: byId, output: managedCollection },
  listShelves: { summary: "Home's shelves in order, without the empty ones", output: z.array(shelf) },
  adminListShelves: {
    summary: 'Every shelf that Home could show, in order: the automatic ones and each active collection',
    output: z.array(shelf.extend({ isOnHome: z.boolean() })),
  },
  switchShelf: {
    summary: 'Put a shelf on Home, or take it off',
    input: z.object({ id: shelfId, isOnHome: z.boolean() }),
    output: z.null(),
  },
  reorderShelves: {
    summary: 'Put shelves in this order, ahead of any left out',
    input: z.object({ ids: z.array(shelfId).min(1).max(MAX_ORDERED) }),
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof collectionCalls>;
