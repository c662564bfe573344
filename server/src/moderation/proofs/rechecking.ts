import { mailNotice, type Notice, notify } from '../../accounts/system-messages/notify';
import { both } from '../../platform/in-both-languages';
import type { Site } from '../../platform/site';
import { after } from '../../platform/time';
import { lookForProof } from './looking';
import { followProofs, noteOutcome, RECHECK_PERIOD } from './proving';
import { findProof, listDueProofs, type Proof, updateProof } from './queries';

const FAILURES_UNTIL_LAPSE = 2;
/** In each cleaning, which makes about 200,000 a month. */
const CHECKED_AT_ONCE = 50;

function failureNotice(domain: string, hasLapsed: boolean): Notice {
  return {
    title: hasLapsed
      ? both('域名验证已失效', 'A domain is no longer verified')
      : both('域名验证未通过复查', 'A domain failed its monthly check'),
    content: hasLapsed
      ? both(
          `连续两次未能在 ${domain} 找到验证值，“已验证”标识已移除。`,
          `The value was missing from ${domain} twice in a row, so its badge is gone.`,
        )
      : both(
          `未能在 ${domain} 找到验证值。如果下个月仍找不到，“已验证”标识将被移除。`,
          `The value was not found at ${domain}. If it is missing next month too, its badge goes.`,
        ),
    link: '/My/domains',
    type: 'warning',
  };
}

async function recheck(site: Site, due: Proof): Promise<void> {
  const outcome = await lookForProof(site.fetcher, due);
  const notice = await site.database.write(async (tx) => {
    const proof = await findProof(tx, due.id);
    // It was removed, or its owner or another process has checked it meanwhile.
    if (!proof?.dueAt || proof.dueAt > tx.now) return undefined;
    await noteOutcome(tx, proof, outcome);
    if (outcome.isProved) return undefined;
    const hasLapsed = proof.failureCount + 1 >= FAILURES_UNTIL_LAPSE;
    await updateProof(tx, proof.id, {
      failureCount: proof.failureCount + 1,
      isProved: !hasLapsed,
      dueAt: hasLapsed ? null : after(tx.now, RECHECK_PERIOD),
    });
    if (hasLapsed) await followProofs(tx, proof.userId);
    const warning = failureNotice(proof.domain, hasLapsed);
    await notify(tx, [proof.userId], warning);
    return warning;
  });
  if (notice) mailNotice(site, due.userId, notice);
}

export async function recheckProofs(site: Site): Promise<void> {
  if (!site.fetcher.isOpen()) return;
  const due = await listDueProofs(site.database.reader, CHECKED_AT_ONCE);
  await Promise.all(due.map((proof) => recheck(site, proof)));
}
