import { cpSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, temporaryFolder, test } from './support/fixtures';
import { button, field, link, settled, sheet, write } from './support/phone';

const root = join(import.meta.dirname, '..');

/** A copy of the built product whose scripts have other names, as after a change to their code. */
function makeNextBuild(folder) {
  for (const workspace of ['server', 'mobile', 'admin'])
    cpSync(join(root, workspace, 'dist'), join(folder, workspace, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const built = join(folder, 'mobile', 'dist');
  const rename = (text) => text.replace(/\b(index|pages)-([\w-]{8}\.js)/g, '$1-next-$2');
  for (const name of [
    ...readdirSync(join(built, 'assets')).map((asset) => join('assets', asset)),
    'index.html',
    'sw.js',
  ]) {
    if (/\.(br|gz)$/.test(name)) rmSync(join(built, name));
    else {
      writeFileSync(join(built, name), rename(readFileSync(join(built, name), 'utf8')));
      renameSync(join(built, name), join(built, rename(name)));
    }
  }
  return join(folder, 'server', 'dist', 'plaza.js');
}

async function openInstalled(open, url, agent) {
  const page = await open('phone', url, agent, { serviceWorkers: 'allow' });
  await page.goto('/Home');
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  return page;
}

test('going back from the 40th app of a category finds the same category and position', async ({
  plaza,
  open,
}) => {
  const { categoryId } = await (await plaza.admin()).createCategory({ name: 'Games' });
  await plaza.app({ title: 'Elsewhere' });
  for (let number = 1; number <= 50; number++)
    await plaza.app({ title: `Game ${number}.`, categoryId, displayOrder: number });
  const page = await open('phone', plaza.url);
  await page.goto('/');
  await button(page, 'Games').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Games');
  await link(page, 'Game 20.').scrollIntoViewIfNeeded();
  const fortieth = link(page, 'Game 40.');
  // With the whole list loaded the row can reach the middle, so the click has no reason to scroll.
  await fortieth.scrollIntoViewIfNeeded();
  await expect(link(page, 'Game 50.')).toBeAttached();
  await fortieth.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const before = await fortieth.boundingBox();

  await fortieth.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Game 40.');
  await button(page, 'Back').click();

  await expect(button(page, 'Games')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => fortieth.boundingBox()).toEqual(before);
});

test('a tab that stays open through a deploy recovers by itself', async ({ plaza, open }) => {
  const page = await openInstalled(open, plaza.url);
  const folder = temporaryFolder();
  await plaza.restart(makeNextBuild(folder));

  await link(page, 'Find').click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Find');
  await expect(page.locator('script[type=module]')).toHaveAttribute('src', /index-next-/);
  rmSync(folder, { recursive: true });
});

test('the installed app opens offline, and keeps nothing private after signing out', async ({
  plaza,
  open,
}) => {
  const [user, publisher] = [await plaza.user(), await plaza.publisher()];
  const page = await openInstalled(open, plaza.url, user);
  expect((await (await page.request.get('/manifest.webmanifest')).json()).display).toBe('standalone');
  await page.goto(`/Chat/${publisher.publisherId}`);
  await page.getByRole('textbox').fill('a private thought');
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain('a private thought');

  await page.goto('/Setting');
  await button(page, 'Sign out').click();
  await button(sheet(page), 'Sign out').click();
  await expect(page).toHaveURL(/Home$/);
  expect(await stored()).not.toContain('a private thought');
  expect((await page.goto('/admin/')).fromServiceWorker()).toBe(false);
  const cached = await page.evaluate(async () =>
    (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
      .flat()
      .map(({ url }) => url),
  );
  expect(cached.filter((url) => /\/(api|admin)\//.test(url))).toEqual([]);

  await page.context().setOffline(true);
  await page.goto('/Home');
  await expect(page.getByRole('navigation')).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expect(page.getByText('No apps yet')).toBeVisible();
});

test('reloading offline asks no user to sign in, and the page returns with the network', async ({
  plaza,
  open,
}) => {
  const page = await openInstalled(open, plaza.url, await plaza.user('Ann'));
  for (const [path, content] of [
    ['/User/edit', field(page, 'Nickname')],
    ['/My/user', page.getByRole('heading', { name: 'Ann' })],
  ]) {
    await page.goto(path);
    await expect(content).toBeVisible();
    await page.context().setOffline(true);
    await page.reload();
    await button(page, 'Try again').click();
    await expect(page.getByRole('main')).toContainText('You are offline');
    await expect(page).toHaveURL(path);
    await page.context().setOffline(false);
    await expect(content).toBeVisible();
  }
});

test('a first visit to Home loads at most 130 kB of gzipped script, precompressed and cached for good', async ({
  plaza,
  open,
}) => {
  const page = await open('phone', plaza.url);
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto('/Home');
  await settled(page);

  const bodies = await Promise.all(
    [...scripts, await page.request.get('/sw.js')].map((response) => response.body()),
  );
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(130_000);
  expect(
    scripts.map((script) => [
      new URL(script.url()).pathname.split('/')[1],
      script.headers()['content-encoding'],
      script.headers()['cache-control'],
    ]),
  ).toEqual([['assets', 'br', 'public, max-age=31536000, immutable']]);
});

test('language, theme and home settings are kept', async ({ plaza, open }) => {
  const admin = await plaza.admin();
  for (const [name, altName] of [
    ['Games', '游戏'],
    ['Music', '音乐'],
    ['Books', '图书'],
  ])
    await plaza.app({ categoryId: (await admin.createCategory({ name, altName })).categoryId });
  await admin.updateSiteText({ filingNumber: '示例ICP备0号' });
  const page = await open('phone', plaza.url);
  await page.goto('/Home');
  await button(page, 'Home settings').click();
  await field(sheet(page), 'Games').uncheck();
  await button(page, 'Move Books up').click();

  await page.goto('/Setting');
  await button(page, 'Dark').click();
  await button(page, '中文').click();
  await expect(link(page, '示例ICP备0号')).toBeVisible();
  await page.goto('/Home');

  await expect(page.getByRole('group', { name: '分类' }).getByRole('button')).toHaveText([
    '全部',
    '图书',
    '音乐',
  ]);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 17, 22)');
});

test('markup in any text stays text on the phone', async ({ plaza, open }) => {
  const markup = '<img src=x id=planted><b>"&';
  const publisher = await plaza.publisher(markup, {
    summary: markup,
    description: markup,
    website: 'example.com/"><img/id=planted>',
  });
  const { applicationId } = await plaza.app(
    {
      title: markup,
      summary: markup,
      description: markup,
      tags: [markup],
      licenses: [markup],
      alternativeTo: [markup],
    },
    publisher,
  );
  const post = await publisher.createPost({ title: markup, content: markup });
  const user = await plaza.user(markup);
  await user.updateProfile({ bio: markup });
  await user.addRecord({ recordType: 'favorite', targetType: 'app', targetId: applicationId });
  await publisher.createRelease({ id: applicationId, version: markup, notes: markup });
  await user.ratePublisher({ id: publisher.publisherId, rating: 5, comment: markup });
  await user.createComment({ targetType: 'content', targetId: post.id, content: markup });
  await (await plaza.admin()).adminCreateSystemMessage({ title: markup, content: markup, audience: 'all' });
  const page = await open('phone', plaza.url, user);
  await page.goto(`/Chat/${publisher.publisherId}`);
  await write(page, 'Write a message…', markup);
  await expect(page.getByText(/· Sent/)).toBeVisible();

  const paths = [
    `/Chat/${publisher.publisherId}`,
    '/Home',
    '/Home/find',
    `/Detail/App/${applicationId}`,
    `/Detail/${post.id}`,
    `/Detail/Publisher/${publisher.publisherId}?tab=reviews`,
    `/User/${user.userId}`,
    '/MyList/Msg',
    '/MyList/Updates',
    `/Home?tag=${encodeURIComponent(markup)}`,
  ];
  for (const path of paths) {
    await page.goto(path);
    await settled(page);
    await expect(page.getByRole('main')).toContainText(markup);
    await expect(page.locator('#planted')).toHaveCount(0);
  }
});
