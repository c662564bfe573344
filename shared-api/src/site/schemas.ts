import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import {
  count,
  destination,
  optionalColor,
  optionalImage,
  optionalList,
  optionalText,
  text,
} from '../fields';
import { limits } from '../limits';
import type { siteCalls } from './calls';

const inBothLanguages = (words: z.ZodString): z.ZodObject<{ 'zh-CN': z.ZodString; en: z.ZodString }> =>
  z.object({ 'zh-CN': words, en: words });

const localized = inBothLanguages(z.string());
const pageInput = inBothLanguages(text(limits.legalPage, { multiline: true }));

const brand = z.object({
  names: localized,
  logoUrl: z.string().nullable(),
  accentColor: z
    .string()
    .nullable()
    .describe('As `#rrggbb`. Pages darken or lighten it where contrast needs that.'),
  footerLinks: z.array(z.object({ names: localized, url: z.string() })),
  supportContact: z.string().nullable(),
  filingNumber: z.string().nullable().describe('The ICP filing number.'),
});

const pages = { about: localized, privacyPolicy: localized, userAgreement: localized };

const setUp = {
  mediaBase: z.string().describe("Goes before an upload's path. Empty means the API's own origin."),
  channels: z.array(z.enum(['sms', 'email'])),
  isDemo: z.boolean(),
};

const managedSiteText = brand.extend({ ...pages, version: count });

export const siteSchemas = {
  getSite: {
    summary: 'What a client needs to know about this site',
    output: brand.extend({ ...pages, ...setUp, name: z.string().describe("In the caller's language.") }),
  },
  getSiteBrief: {
    summary: 'The same without the long pages, for every screen',
    output: brand.extend({
      ...setUp,
      tagline: localized.describe('The first paragraph of the About page, as plain text.'),
    }),
  },
  getHealth: { summary: '200 while the database answers', output: z.object({ status: z.literal('ok') }) },
  getSiteText: { summary: "The site's name, logo and pages", output: managedSiteText },
  updateSiteText: {
    summary: "Change the site's name, logo and pages",
    input: z
      .object({
        names: inBothLanguages(text(limits.name)),
        logoUrl: optionalImage,
        accentColor: optionalColor,
        footerLinks: optionalList(
          z.object({ names: inBothLanguages(text(limits.name)), url: destination }),
          limits.footerLinks,
        ),
        supportContact: optionalText(limits.bio),
        filingNumber: optionalText(limits.name),
        about: pageInput,
        privacyPolicy: pageInput,
        userAgreement: pageInput,
        version: count,
      })
      .partial(),
    output: managedSiteText,
  },
} as const satisfies SchemasFor<typeof siteCalls>;
