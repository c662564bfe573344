import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count, id, text, timestamp } from '../fields';
import { limits } from '../limits';
import { byId, staffListing } from '../query-fields';
import type { synonymCalls } from './calls';

const synonym = z.object({
  id,
  term: z.string(),
  meanings: z.array(z.string()),
  version: count,
  createdAt: timestamp,
});
const synonymInput = z.object({
  term: text(limits.keyword).describe('What people type.'),
  meanings: z
    .array(text(limits.keyword))
    .min(1)
    .max(limits.synonymMeanings)
    .describe('A search that has the term also finds each of these.'),
});

export const synonymSchemas = {
  listSynonyms: {
    summary: 'List synonyms',
    input: z.object({ ...staffListing, sort: z.enum(['id', 'term', 'createdAt']).default('id') }),
    output: synonym,
    paged: true,
  },
  createSynonym: { summary: 'Let a term find other words too', input: synonymInput, output: synonym },
  getSynonym: { summary: 'One synonym', params: byId, output: synonym },
  updateSynonym: {
    summary: 'Change a synonym',
    params: byId,
    input: synonymInput.extend({ version: id }).partial(),
    output: synonym,
  },
  deleteSynonym: { summary: 'Delete a synonym', params: byId, output: synonym },
} as const satisfies SchemasFor<typeof synonymCalls>;
