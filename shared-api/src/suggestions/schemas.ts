import { z } from 'zod';
import { appSchemas } from '../apps/schemas';
import { appBrief } from '../apps/shapes';
import type { SchemasFor } from '../call-schema';
import { claim, needsReasonToRefuse, verdict } from '../desk/schemas';
import { count, id, optionalLink, optionalText, refuse, seenVersion, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, flag, scrolling, staffListing, unlessBlank } from '../query-fields';
import type { suggestionCalls } from './calls';
import { corrections } from './kinds';

const kind = z.enum(['newApp', ...corrections]);

const suggestion = z.object({
  id: id.describe('Everyone who suggests the same thing while it waits gets the same id.'),
  kind,
  state: z.enum(['pending', 'accepted', 'declined']),
  applicationId: id.nullable().describe('The app that it corrects, or that it became.'),
  title: z.string().nullable().describe('Null when the app that it corrects is gone.'),
  link: z.string().nullable(),
  reason: z.string().nullable(),
  createdAt: timestamp,
});

const mySuggestion = suggestion.extend({ note: z.string().nullable() });

const managedSuggestion = suggestion.extend({
  voiceCount: count.describe('How many people suggested it.'),
  staffName: z.string().nullable(),
  decidedAt: timestamp.nullable(),
  version: id,
});

const listing = appSchemas.adminUpdateApp.input.pick({
  title: true,
  link: true,
  categoryId: true,
  summary: true,
  titleZh: true,
  titleEn: true,
  summaryZh: true,
  summaryEn: true,
  imageUrl: true,
  isActive: true,
});

export const suggestionSchemas = {
  suggest: {
    summary: 'Suggest an app by its title and link, or a correction to the app with that id',
    input: z
      .object({
        title: optionalText(limits.title),
        link: optionalLink.describe('With a correction: the link that the app should have.'),
        applicationId: id.optional(),
        kind: z.enum(corrections).default('wrongDetails').describe('Of a correction.'),
        note: optionalText(limits.note, { multiline: true }),
      })
      .superRefine((given, context) => {
        for (const name of ['title', 'link'] as const)
          if (!given.applicationId && !given[name]) refuse(context, { rule: 'required' }, [name]);
      }),
    output: mySuggestion,
  },
  listMySuggestions: {
    summary: 'My suggestions and their outcomes, newest first',
    input: z.object(scrolling),
    output: mySuggestion,
    paged: true,
  },
  listSuggestions: {
    summary: 'Suggestions, oldest first',
    input: z.object({
      ...staffListing,
      sort: z.enum(['id', 'voiceCount']).default('id'),
      isOpen: flag.optional(),
      kind: unlessBlank(kind),
    }),
    output: managedSuggestion.extend({ claim }),
    paged: true,
  },
  getSuggestion: {
    summary: 'A suggestion with what ops need to judge it',
    params: byId,
    output: managedSuggestion.extend({
      voices: z
        .array(
          z.object({
            user: z.object({ id, nickname: z.string() }),
            link: z.string().nullable(),
            note: z.string().nullable(),
            createdAt: timestamp,
          }),
        )
        .describe('The first 50; those with a note or a link come first.'),
      app: appSchemas.adminGetApp.output.nullable(),
      duplicates: z.array(appBrief.extend({ link: z.string() })),
      canTakeBack: z.boolean(),
    }),
  },
  decideSuggestion: {
    summary:
      "Decline the named version of a suggestion, or accept it with the app's fields; a new app needs a `categoryId`",
    params: byId,
    input: verdict.extend({ ...listing.shape, appVersion: seenVersion }).superRefine(needsReasonToRefuse),
    output: managedSuggestion,
  },
  takeBackSuggestion: {
    summary: 'Undo a decision of the last day, with what it did to the app',
    params: byId,
    input: z.object({ version: id }),
    output: managedSuggestion,
  },
} as const satisfies SchemasFor<typeof suggestionCalls>;
