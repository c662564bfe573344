import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, optionalImage, optionalText, text } from '../fields';
import { limits } from '../limits';
import type { siteCalls } from './calls';

const inBothLanguages = (words: z.ZodString): z.ZodObject<{ 'zh-CN': z.ZodString; en: z.ZodString }> =>
  z.object({ 'zh-CN': words, en: words });

const localized = inBothLanguages(z.string());
const pageInput = inBothLanguages(text(limits.legalPage, { multiline: true }));

const siteText = z.object({
  names: localized,
  logoUrl: z.string().nullable(),
  supportContact: z.string().nullable(),
  filingNumber: z.string().nullable().describe('The ICP filing number.'),
  about: localized,
  privacyPolicy: localized,
  userAgreement: localized,
});

const managedSiteText = siteText.extend({ version: count });

export const siteSchemas = {
  getSite: {
    summary: 'What a client needs to know about this site',
    output: siteText.extend({
      name: z.string().describe("In the caller's language."),
      mediaBase: z.string().describe("Goes before an upload's path. Empty means the API's own origin."),
      channels: z.array(z.enum(['sms', 'email'])),
      isDemo: z.boolean(),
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
