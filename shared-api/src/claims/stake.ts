import { z } from 'zod';
import { count, id } from '../fields';

export const appAtStake = z.object({
  applicationId: id,
  title: z.string(),
  imageUrl: z.string().nullable(),
  link: z.string(),
  provedDomain: z
    .string()
    .nullable()
    .describe('The domain that the claimant proved, if the link lies under it.'),
  isOnSharedHost: z.boolean(),
});

/** What approving a claim would hand over, and what speaks for the claimant. */
export const stake = z.object({
  apps: z.array(appAtStake).describe('The first 50.'),
  appCount: count,
  provedCount: count,
  isProved: z.boolean().describe('Every link at stake lies under a domain that the claimant proved.'),
  unrelatedDomains: z.array(z.string()).describe('Proved, but no link at stake lies under them.'),
  emailDomain: z
    .string()
    .nullable()
    .describe('The claimant has confirmed an e-mail address at this domain of a link.'),
  rivals: z.array(
    z.object({
      claimId: id.nullable().describe('Null for someone who applied under the name of the publisher.'),
      publisherId: id.nullable(),
      nickname: z.string(),
    }),
  ),
  needsTwoModerators: z.boolean(),
  endorser: z.object({ staffId: id, staffName: z.string() }).nullable().describe('The first of the two.'),
});
