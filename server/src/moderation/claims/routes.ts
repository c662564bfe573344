import type { Handlers } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { decideClaim, readClaimFile, takeBackClaim } from './deciding';
import { listClaims, listClaimsBy } from './queries';
import { readOffer } from './stake';
import { submitClaim, withdrawClaim } from './submitting';
import { readRules, updateRules } from './two-moderators';

export function claimRoutes(site: Site): Handlers<'claims'> {
  const db = site.database.reader;
  return {
    getClaimOffer: ({ caller, input }) =>
      readOffer(db, caller.userId, {
        appId: input.applicationId ?? null,
        publisherId: input.publisherId ?? null,
      }),
    submitClaim: ({ caller, input }) => submitClaim(site, caller, input),
    claimApp: ({ caller, input: { id, ...given } }) =>
      submitClaim(site, caller, { ...given, applicationId: id }),
    listMyClaims: ({ caller, input }) => listClaimsBy(db, caller.userId, input),
    withdrawClaim: ({ caller, input }) => withdrawClaim(site, caller, input.id),
    listClaims: ({ input }) => listClaims(db, input),
    getClaim: ({ input, language }) => readClaimFile(db, input.id, language),
    decideClaim: ({ caller, input }) => decideClaim(site, caller, input),
    takeBackClaim: ({ caller, input }) => takeBackClaim(site, caller, input),
    getClaimRules: () => readRules(db),
    updateClaimRules: ({ caller, input }) => updateRules(site, caller, input),
  };
}
