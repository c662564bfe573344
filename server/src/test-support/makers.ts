import { onTestFinished } from 'vitest';
import { startSite } from './site';
import { ALLOW_STAND_INS, openNameServer } from './stand-ins';
import { startStandIn } from './upkeep';

export const PROOF_FILE = '/.well-known/plaza-verification.txt';

/** A site whose DNS and web are stand-ins. One web stand-in answers for every `.test` host. */
export async function startMakers(variables = {}) {
  const [dns, web] = [await openNameServer(), await startStandIn()];
  onTestFinished(dns.close);
  const route = (url) => new URL(web.at(url.pathname, url.hostname));
  const plaza = await startSite({ ...ALLOW_STAND_INS, ...dns.variables, ...variables }, { route });
  return {
    plaza,
    dns,
    web,
    admin: await plaza.admin(),
    async prove(agent, domain) {
      const { id, recordName, value } = await agent.addDomain({ domain });
      dns.records[recordName] = [value];
      return agent.checkDomain({ id });
    },
    badgeOf: async ({ applicationId }) => (await plaza.guest().getApp({ id: applicationId })).verifiedDomain,
    lastNoticeOf: async (agent) => (await agent.listSystemMessages()).data[0],
  };
}

/** Decides the claim's latest version. */
export async function decideClaim(moderator, { id }, approved = true) {
  const { version } = await moderator.getClaim({ id });
  return moderator.decideClaim({ id, version, approved, reason: approved ? null : 'Not yours' });
}
