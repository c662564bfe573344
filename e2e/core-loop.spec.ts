import { findAsGuest, walkCoreLoop } from './support/core-loop';
import { expect, test } from './support/fixtures';
import { link } from './support/phone';

test('apply, review, list and find; and all of it survives a restart', async ({ plaza, open }) => {
  const publishers = await walkCoreLoop(plaza, open);

  await plaza.restart();

  await findAsGuest(await open('phone', plaza.url));
  await publishers.goto('/My');
  await expect(link(publishers, /^晴雨天气 Likes/)).toBeVisible();
});
