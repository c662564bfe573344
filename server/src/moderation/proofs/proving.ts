import { type Language, limits, type Result } from '@plaza/shared-api';
import { hostOf, registeredDomainOf } from '../../catalogue/badges/domains';
import { refreshPublisherBadge } from '../../catalogue/badges/queries';
import { findPublisherByOwner } from '../../catalogue/publishers/queries';
import type { UserCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import { fetchingIsOff } from '../../platform/fetching/fault';
import { both } from '../../platform/in-both-languages';
import { conflict, found, invalid } from '../../platform/refusal';
import { randomToken } from '../../platform/secrets';
import type { Site } from '../../platform/site';
import { spend } from '../../platform/throttle/throttle';
import { after, DAY, MINUTE } from '../../platform/time';
import { outdateClaimsBy } from '../claims/queries';
import { lookForProof, type Outcome, placesOf } from './looking';
import { deleteProof, findProof, insertProof, listProofs, type Proof, updateProof } from './queries';

export const RECHECK_PERIOD = 30 * DAY;
const MAX_DOMAIN_LENGTH = 240;
const checkRules = [
  { max: 10, window: MINUTE },
  { max: 200, window: DAY },
];

export const present = (proof: Proof, language: Language): Result<'addDomain'> => ({
  ...proof,
  ...placesOf(proof),
  state: !proof.isProved ? 'unproved' : proof.failureCount > 0 ? 'failing' : 'proved',
  // A miss reports on both places.
  wasFound: proof.findings.length === 1,
  findings: proof.findings.map((words) => words[language]),
});

async function readOwnProof(db: Reader, { userId }: UserCaller, id: number): Promise<Proof> {
  const proof = await findProof(db, id);
  return found(proof?.userId === userId ? proof : undefined);
}

/** Call this when a user gains or loses a proof. */
export async function followProofs(tx: Writer, userId: number): Promise<void> {
  const publisher = await findPublisherByOwner(tx, userId);
  if (publisher) await refreshPublisherBadge(tx, publisher.id);
  await outdateClaimsBy(tx, userId);
}

export function addDomain(
  site: Site,
  { userId }: UserCaller,
  link: string,
  language: Language,
): Promise<Result<'addDomain'>> {
  const domain = hostOf(link);
  if (!registeredDomainOf(domain) || domain.length > MAX_DOMAIN_LENGTH)
    throw invalid(
      'domain',
      both(
        '请输入属于你自己的域名。IP 地址和 github.com 这样的共享平台无法验证。',
        'Enter a domain of your own. An IP address, or a shared host such as github.com, cannot be proved.',
      ),
    );
  if (!site.fetcher.isOpen()) throw fetchingIsOff();
  return site.database.write(async (tx) => {
    const proofs = await listProofs(tx, userId);
    const known = proofs.find((proof) => proof.domain === domain);
    if (!known && proofs.length >= limits.domains)
      throw conflict(
        both(
          `最多只能添加 ${limits.domains} 个域名，请先移除一个。`,
          `You can have ${limits.domains} domains. Remove one first.`,
        ),
      );
    return present(known ?? (await insertProof(tx, { userId, domain, token: randomToken(24) })), language);
  });
}

/** A miss is only noted. Whether it counts against the proof is for the monthly check to say. */
export async function noteOutcome(tx: Writer, proof: Proof, { isProved, findings }: Outcome): Promise<Proof> {
  const noted = await updateProof(tx, proof.id, {
    findings: JSON.stringify(findings),
    checkedAt: tx.now,
    ...(isProved && { isProved, failureCount: 0, dueAt: after(tx.now, RECHECK_PERIOD) }),
  });
  if (isProved && !proof.isProved) await followProofs(tx, proof.userId);
  return noted;
}

export async function checkDomain(
  { database, fetcher }: Site,
  caller: UserCaller,
  id: number,
): Promise<Proof> {
  const proof = await readOwnProof(database.reader, caller, id);
  await database.write((tx) => spend(tx, [{ subject: `proof ${caller.userId}`, rules: checkRules }]));
  const outcome = await lookForProof(fetcher, proof);
  return database.write(async (tx) => noteOutcome(tx, await readOwnProof(tx, caller, id), outcome));
}

export function removeDomain({ database }: Site, caller: UserCaller, id: number): Promise<null> {
  return database.write(async (tx) => {
    const { isProved } = await readOwnProof(tx, caller, id);
    await deleteProof(tx, id);
    if (isProved) await followProofs(tx, caller.userId);
    return null;
  });
}
