import { createBanner } from '../catalogue/banners/manage';
import { createCategory } from '../catalogue/categories/manage';
import { createPost } from '../catalogue/posts/manage';
import { apply } from '../catalogue/publishers/apply';
import { createOwnerless } from '../catalogue/publishers/manage';
import { review } from '../moderation/publisher-review/review';
import { drawAvatar, drawLandscape, drawQrCode } from './artwork';
import { apps } from './samples/apps';
import { banners, categories, publishers } from './samples/catalogue';
import { listApp, seedCollections } from './seed-apps';
import { type Listed, type Stage, uploadAs } from './stage';

async function admit(
  stage: Stage,
  index: number,
  { owner: handle, name, summary, description, slug }: (typeof publishers)[number],
): Promise<Pick<Listed, 'publisherId' | 'owner'>> {
  const user = handle && stage.users[handle];
  const avatarUrl = await uploadAs(stage, user ?? stage.ops, drawAvatar(40 + index));
  const details = {
    name,
    summary,
    description,
    avatarUrl,
    website: `https://${slug}.example`,
    type: 'organization',
  } as const;
  if (!user) return { publisherId: (await createOwnerless(stage.site, stage.ops, details)).id };

  stage.goBack(24 - index * 2);
  const { id, version } = await apply(stage.site, user, details);
  stage.goBack(23.9 - index * 2.03);
  await review(stage.site, stage.moderator, { id, version, approved: true });
  return { publisherId: id, owner: { ...user, publisherId: id } };
}

async function seedBanners(stage: Stage, listed: readonly Listed[]): Promise<void> {
  for (const [index, { title, app }] of banners.entries()) {
    const target = listed.flatMap((entry) => entry.apps).find((candidate) => candidate.title === app);
    await createBanner(stage.site, stage.ops, {
      title: title[0],
      titleEn: title[1],
      imageUrl: await uploadAs(stage, stage.ops, drawLandscape(1.55 + index * 1.03, 72)),
      link: target && `/Detail/App/${target.applicationId}`,
      qrCodeImageUrl: target
        ? null
        : await uploadAs(stage, stage.ops, drawQrCode('https://community.example')),
    });
  }
}

export async function seedCatalogue(stage: Stage): Promise<Listed[]> {
  const { site, ops } = stage;
  const categoryIds: Record<string, number> = {};
  for (const [key, [name, altName, parent]] of Object.entries(categories))
    categoryIds[key] = (
      await createCategory(site, ops, { name, altName, parentId: parent && categoryIds[parent] })
    ).categoryId;

  const listed: Listed[] = [];
  for (const [index, sample] of publishers.entries())
    listed.push({ ...(await admit(stage, index, sample)), apps: [], postIds: [] });

  // In rounds, so that neighbours in a list come from different publishers.
  let seed = 0;
  for (let round = 4; round >= 0; round--) {
    for (const [index, sample] of [...publishers.entries()].reverse()) {
      const entry = listed[index] as Listed;
      const caller = entry.owner ?? ops;
      stage.goBack(2 + round * 2.5 + index * 0.4);
      const app = apps[sample.slug]?.[round];
      if (app) {
        const categoryId = categoryIds[app.category] as number;
        entry.apps.unshift(await listApp(stage, entry, sample, app, { seed: ++seed, categoryId }));
      }
      const post = sample.posts[round];
      if (post && entry.owner) {
        const [title, content, length] = post;
        const images = await Promise.all(
          Array.from({ length }, (_, page) => uploadAs(stage, caller, drawLandscape(seed + page * 0.3))),
        );
        entry.postIds.unshift((await createPost(site, entry.owner, { title, content, images })).id);
      }
    }
  }
  await seedBanners(stage, listed);
  await seedCollections(stage, listed);
  return listed;
}
