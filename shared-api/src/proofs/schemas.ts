import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { id, link, timestamp } from '../fields';
import { byId } from '../query-fields';
import type { proofCalls } from './calls';

const proof = z.object({
  id,
  domain: z.string(),
  state: z
    .enum(['unproved', 'proved', 'failing'])
    .describe('`failing` still counts, until a second monthly check fails.'),
  value: z.string().describe('What the TXT record, or else the file, must hold.'),
  recordName: z.string(),
  fileUrl: z.string(),
  checkedAt: timestamp.nullable(),
  wasFound: z.boolean().describe('By the last check.'),
  findings: z.array(z.string()).describe('What the last check found, in sentences.'),
});

export const proofSchemas = {
  listMyDomains: { summary: 'The domains that I have proved, or begun to', output: z.array(proof) },
  addDomain: {
    summary: 'Get the value that proves a domain; asking again gives the same one',
    input: z.object({ domain: link.describe('A domain, or any link on it.') }),
    output: proof,
  },
  checkDomain: { summary: 'Look for the value in DNS, and then in the file', params: byId, output: proof },
  removeDomain: { summary: 'Give up a domain, and its badge', params: byId, output: z.null() },
} as const satisfies SchemasFor<typeof proofCalls>;
