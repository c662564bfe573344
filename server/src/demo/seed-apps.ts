import type { Pair, ParsedInput, Platform } from '@plaza/shared-api';
import { createApp, type Manager } from '../catalogue/apps/manage';
import { createCollection } from '../catalogue/collections/manage';
import { createRelease } from '../catalogue/releases/manage';
import { found } from '../platform/refusal';
import { drawIcon, drawScreenshot, drawWideScreenshot } from './artwork';
import { collections, featuresHeading, releaseNotes, type SampleApp } from './samples/apps';
import type { SamplePublisher } from './samples/catalogue';
import { type Listed, type Stage, uploadAs } from './stage';

type Fields = Partial<ParsedInput<'adminCreateApp'>>;

const downloadable: Platform[] = ['ios', 'android', 'harmonyos', 'windows', 'macos', 'linux'];

/** The text as its author wrote it, and its translation. */
function inBoth<Name extends string>(
  name: Name,
  [chinese, english]: Pair,
  isChinese: boolean,
): Record<Name, string> {
  const texts = isChinese
    ? { [name]: chinese, [`${name}En`]: english }
    : { [name]: english, [`${name}Zh`]: chinese };
  return texts as Record<Name, string>;
}

function textsOf(
  { title, summary, features = [] }: SampleApp,
  link: string,
  isChinese: boolean,
): Fields & { title: string } {
  if (!summary) return { title: title[0] };
  const describe = (side: 0 | 1): string =>
    [
      summary[side],
      `## ${featuresHeading[side]}`,
      features.map((feature) => `- ${feature[side]}`).join('\n'),
      side === 0
        ? `更多介绍请看[使用手册](${link}/manual)。`
        : `There is more in [the manual](${link}/manual).`,
    ].join('\n\n');
  return {
    ...inBoth('title', title, isChinese),
    ...inBoth('summary', summary, isChinese),
    ...inBoth('description', [describe(0), describe(1)], isChinese),
  };
}

function linksOf({ platforms = [], license }: SampleApp, link: string): Fields['links'] {
  const kinds = license ? (['source', 'docs', 'donate'] as const) : [];
  return [
    ...platforms
      .filter((platform) => downloadable.includes(platform))
      .map((platform) => ({ kind: 'download' as const, platform, url: `${link}/get/${platform}` })),
    ...kinds.map((kind) => ({ kind, url: `${link}/${kind}` })),
  ];
}

async function picturesOf(
  stage: Stage,
  caller: Manager,
  { glyph, platforms }: SampleApp,
  seed: number,
): Promise<Fields> {
  if (!glyph) return {};
  const isWide = platforms?.some((platform) => platform === 'web' || platform === 'windows');
  const pages = [0, 1, 2].map((page) =>
    (isWide && page < 2 ? drawWideScreenshot : drawScreenshot)(seed, glyph, page),
  );
  const [imageUrl, ...screenshots] = await Promise.all(
    [drawIcon(seed, glyph), ...pages].map((picture) => uploadAs(stage, caller, picture)),
  );
  return { imageUrl, screenshots };
}

export async function listApp(
  stage: Stage,
  entry: Listed,
  { slug, name }: SamplePublisher,
  sample: SampleApp,
  { seed, categoryId }: { seed: number; categoryId: number },
): Promise<Listed['apps'][number]> {
  const caller = entry.owner ?? stage.ops;
  const link = `https://${slug}.example/apps/${seed}`;
  const { tags = [], platforms = [], pricing = null, alternativeTo = [], license } = sample;
  return createApp(stage.site, caller, {
    ...textsOf(sample, link, /\p{Script=Han}/u.test(name)),
    ...(await picturesOf(stage, caller, sample, seed)),
    link,
    categoryId,
    publisherId: entry.publisherId,
    tags,
    platforms,
    pricing,
    alternativeTo,
    licenses: license ? [license] : [],
    links: linksOf(sample, link),
  });
}

/** The first apps of each publisher with an owner get a history, whose end is news to their followers. */
export async function seedReleases(stage: Stage, listed: readonly Listed[]): Promise<void> {
  for (const [round, notes] of releaseNotes.entries()) {
    for (const [place, { owner, apps }] of listed.entries()) {
      for (const [index, { applicationId: id }] of apps.slice(0, 2).entries()) {
        if (!owner || round + index + (place % 2) > 2) continue;
        const age = 2 - round - index - (place % 2);
        stage.goBack(age * 21 + place * 0.2 + index * 0.1);
        const version = `${2 + index - (place % 2)}.${place + Math.min(round, 1)}.${round === 2 ? 1 : 0}`;
        await createRelease(stage.site, owner, { id, version, ...inBoth('notes', notes, place % 2 === 0) });
      }
    }
  }
}

export async function seedCollections({ site, ops }: Stage, listed: readonly Listed[]): Promise<void> {
  const all = listed.flatMap(({ apps }) => apps);
  for (const [index, { title, summary, apps }] of [...collections.entries()].reverse()) {
    await createCollection(site, ops, {
      ...inBoth('title', title, true),
      ...inBoth('summary', summary, true),
      applicationIds: apps.map((name) => found(all.find((app) => app.title === name)).applicationId),
      isOnHome: index === 0,
    });
  }
}
