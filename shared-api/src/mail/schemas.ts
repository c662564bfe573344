import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { text } from '../fields';
import { limits } from '../limits';
import type { mailCalls } from './calls';

const choices = z.object({ chat: z.boolean(), review: z.boolean(), digest: z.boolean() });
const standing = choices.extend({
  obstacle: z.enum(['noSender', 'noEmail']).nullable().describe('Why no mail can reach me.'),
});

export const mailSchemas = {
  getMailChoices: { summary: 'Which mail I get', output: standing },
  updateMailChoices: {
    summary: 'Choose which mail I get; it comes in the language of this request',
    input: choices.partial(),
    output: standing,
  },
  unsubscribe: {
    summary: 'Stop one kind of mail, with the token from such a mail',
    input: z.object({ token: text(limits.name), kind: choices.keyof() }),
    output: z.null(),
  },
} as const satisfies SchemasFor<typeof mailCalls>;
