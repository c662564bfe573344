import type { Handlers } from '../../../platform/http/handler';
import { found } from '../../../platform/refusal';
import type { Site } from '../../../platform/site';
import { createSynonym, deleteSynonym, updateSynonym } from './manage';
import { findSynonym, listSynonyms } from './queries';

export function synonymRoutes(site: Site): Handlers<'synonyms'> {
  const db = site.database.reader;
  return {
    listSynonyms: ({ input }) => listSynonyms(db, input),
    createSynonym: ({ caller, input }) => createSynonym(site, caller, input),
    getSynonym: async ({ input }) => found(await findSynonym(db, input.id)),
    updateSynonym: ({ caller, input }) => updateSynonym(site, caller, input),
    deleteSynonym: ({ caller, input }) => deleteSynonym(site, caller, input.id),
  };
}
