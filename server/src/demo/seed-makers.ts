import { submitClaim } from '../moderation/claims/submitting';
import { addDomain, checkDomain } from '../moderation/proofs/proving';
import { suggest } from '../moderation/suggestions/suggesting';
import { found } from '../platform/refusal';
import { publishers } from './samples/catalogue';
import type { Handle } from './samples/people';
import type { Listed, Stage } from './stage';

async function prove({ site, users, txtRecords }: Stage, handle: Handle, slug: string): Promise<void> {
  const { id, recordName, value } = await addDomain(site, users[handle], `https://${slug}.example`, 'en');
  txtRecords.set(recordName, value);
  await checkDomain(site, users[handle], id);
}

/** Two verified publishers, a proved claim with an unproved rival, and two suggestions. */
export async function seedMakers(stage: Stage, listed: readonly Listed[]): Promise<void> {
  const { site, users, goBack } = stage;
  goBack(0.5);
  for (const { owner, slug } of publishers.slice(0, 2)) await prove(stage, found(owner), slug);

  const ownerless = publishers.findIndex(({ owner }) => !owner);
  const { publisherId, apps } = found(listed[ownerless]);
  await prove(stage, 'fawn', found(publishers[ownerless]).slug);
  await submitClaim(site, users.fawn, { publisherId, note: '这些小工具是我和朋友一起做的，域名已验证。' });
  goBack(0.3);
  await submitClaim(site, users.crow, {
    applicationId: found(apps[0]).applicationId,
    name: 'Crow Works',
    summary: 'Small tools.',
    note: 'I wrote this one. Trust me.',
  });

  await suggest(site, users.lark, {
    title: 'Metronome Pond',
    link: 'https://metronome-pond.example',
    kind: 'wrongDetails',
    note: 'A metronome that works offline. I use it every day.',
  });
  const applicationId = found(apps[1]).applicationId;
  await suggest(site, users.otter, { applicationId, kind: 'brokenLink', note: '打开是 404。' });
  for (const handle of ['fox', 'dolphin'] as const)
    await suggest(site, users[handle], { applicationId, kind: 'brokenLink' });
}
