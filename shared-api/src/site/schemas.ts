import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import type { siteCalls } from './calls';

const localized = z.object({ 'zh-CN': z.string(), en: z.string() });

export const siteSchemas = {
  getSite: {
    summary: 'What a client needs to know about this site',
    output: z.object({
      name: z.string().describe("In the caller's language."),
      names: localized,
      mediaBase: z.string().describe("Goes before an upload's path. Empty means the API's own origin."),
      channels: z.array(z.enum(['sms', 'email'])),
      isDemo: z.boolean(),
      about: localized,
      privacyPolicy: localized,
      userAgreement: localized,
    }),
  },
  getHealth: { summary: '200 while the database answers', output: z.object({ status: z.literal('ok') }) },
} as const satisfies SchemasFor<typeof siteCalls>;
