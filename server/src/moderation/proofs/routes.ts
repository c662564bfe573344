import type { Handlers } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { addDomain, checkDomain, present, removeDomain } from './proving';
import { listProofs } from './queries';

export function proofRoutes(site: Site): Handlers<'proofs'> {
  return {
    listMyDomains: async ({ caller, language }) =>
      (await listProofs(site.database.reader, caller.userId)).map((proof) => present(proof, language)),
    addDomain: async ({ caller, input, language }) => addDomain(site, caller, input.domain, language),
    checkDomain: async ({ caller, input, language }) =>
      present(await checkDomain(site, caller, input.id), language),
    removeDomain: ({ caller, input }) => removeDomain(site, caller, input.id),
  };
}
