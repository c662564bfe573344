import AxeBuilder from '@axe-core/playwright';
import { picture } from '../server/src/test-support/cast';
import { expect, test } from './support/fixtures';
import { button, field, link, region, settled, sheet, unfold } from './support/phone';

const ANDROID = 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36';

const appLinks = (page) => page.locator('main a[href^="/Detail/App/"]');

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

test('a visitor narrows to free Android games, reads, rates and favourites one, and hears of its next release', async ({
  plaza,
  open,
}) => {
  const [owner, admin] = [await plaza.publisher(), await plaza.admin()];
  const { categoryId } = await admin.createCategory({ name: 'Games', altName: '游戏' });
  const board = await admin.createCategory({ name: 'Board games', altName: '棋牌', parentId: categoryId });
  const freeOnAndroid = { pricing: 'free', platforms: ['android'] };
  const { applicationId: id } = await plaza.app(
    {
      ...freeOnAndroid,
      title: 'Rook',
      titleZh: '小车象棋',
      categoryId: board.categoryId,
      links: [
        { kind: 'download', platform: 'linux', url: 'https://linux.example/rook' },
        { kind: 'download', platform: 'android', url: 'https://apk.example/rook' },
      ],
    },
    owner,
  );
  await plaza.app({ ...freeOnAndroid, categoryId, pricing: 'paid' });
  await plaza.app({ ...freeOnAndroid, categoryId, platforms: ['ios'] });
  await plaza.app(freeOnAndroid);
  await owner.createRelease({ id, version: '1.0', notes: 'Adds **puzzles**', notesZh: '新增**残局**练习' });
  const page = await open('phone', plaza.url, undefined, {
    locale: 'zh-CN',
    userAgent: ANDROID,
    reducedMotion: 'reduce',
  });

  await test.step('the filters narrow the category, and survive a reload', async () => {
    await page.goto('/');
    await button(page, '游戏').click();
    await button(page, '筛选').click();
    await button(sheet(page), 'Android 2').click();
    await button(sheet(page), '免费 1').click();
    await expectAccessible(page);
    await button(sheet(page), '查看 1 个应用').click();
    await expect(page).toHaveURL(`/Home?category=${categoryId}&platform=android&pricing=free`);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('游戏');
    await expect(appLinks(page)).toHaveText([/小车象棋.*免费 · Android/]);
  });

  await test.step('the app offers the Android download first, and its notes in Chinese', async () => {
    await link(page, '小车象棋').click();
    await expect(link(page, /\.example/).first()).toHaveText('下载 Android 版 apk.example');
    await expect(region(page, '新版本').locator('strong')).toHaveText('残局');
  });

  await test.step('rating it asks for an account, and then goes on', async () => {
    await button(page, '4 星').click();
    await button(page, '邮箱').click();
    await page.getByRole('textbox', { name: '邮箱' }).fill('new@example.com');
    await Promise.all([page.waitForResponse('**/send-code'), button(page, '获取验证码').click()]);
    await field(page, '验证码').fill(plaza.lastCodeFor('new@example.com'));
    await button(page, '登录').click();
    await field(page, '昵称').fill('小马');
    await page.getByRole('checkbox').check();
    await button(page, '注册').click();
    await field(sheet(page), '评价').fill('残局很好玩');
    await button(page, '提交评分').click();
    await expect(region(page, '评分与评价')).toContainText(/4\.0.*1 个评分.*残局很好玩/);
    await button(page, '收藏').click();
    await expect.poll(async () => (await owner.getApp({ id })).favoriteCount).toBe(1);
  });

  await test.step('its next release is under Updates, with a badge until it has been seen', async () => {
    await owner.createRelease({ id, version: '1.1', notes: 'Plays online', notesZh: '支持**联机**对弈' });
    await page.goto('/Home');
    await link(page, /^消息\s*1 条未读/).click();
    await link(page, /^应用更新.*1 条未读/).click();
    await expect(appLinks(page)).toHaveText([/小车象棋支持联机对弈1\.1 · 今天新/]);
    await appLinks(page).click();
    await expect(page.locator('main [aria-current]')).toContainText('支持联机对弈');
    await expect(page.locator('main [aria-current]')).toBeInViewport();
    await expect
      .poll(async () => (await (await page.request.get('/api/unread-counts')).json()).data.updates)
      .toBe(0);
  });
});

test('a publisher fills in a listing, announces a release, and answers a review of the app', async ({
  plaza,
  open,
}) => {
  const [owner, admin] = [await plaza.publisher(), await plaza.admin()];
  const { applicationId: id } = await plaza.app({ title: 'Rook' }, owner);
  const page = await open('phone', plaza.url, owner, { reducedMotion: 'reduce' });
  const editor = `/My/develop?app=${id}`;

  await test.step('a wrong link opens its group, and nothing else is lost', async () => {
    await page.goto(editor);
    for (const group of ['Text and images', 'Platforms', 'More links', 'Translations'])
      await unfold(page, group);
    await field(page, 'Description').fill('Plays **offline**');
    await button(page, 'Preview: Description').click();
    await expect(region(page, 'Preview: Description').locator('strong')).toHaveText('offline');
    for (const name of ['Android', 'Free']) await button(page, name).click();
    await field(page, 'Licences').fill('mit');
    await field(page, 'Alternative to').fill('Big Chess');
    await field(page, 'Title in Chinese').fill('小车象棋');
    await button(page, 'Add a link').click();
    await field(page, 'Kind').selectOption('Source code');
    await field(page, 'Address').fill('not an address');
    await expectAccessible(page);
    await button(page, /^More links/).click();
    await button(page, 'Save').click();
    await expect(field(page, 'Address')).toHaveAccessibleDescription(/https:/);
    await expect(field(page, 'Address')).toBeInViewport();
    await field(page, 'Address').fill('code.example/rook');
    await button(page, 'Save').click();
    await expect(page.getByText('Saved')).toBeVisible();
    expect(await owner.getMyApp({ applicationId: id })).toMatchObject({
      description: 'Plays **offline**',
      platforms: ['android'],
      pricing: 'free',
      licenses: ['MIT'],
      alternativeTo: ['Big Chess'],
      titleZh: '小车象棋',
      links: [{ kind: 'source', url: 'https://code.example/rook' }],
    });
  });

  await test.step('a release is announced once, corrected, and taken down with a reason', async () => {
    await page.goto(editor);
    await button(page, 'Releases').click();
    await button(page, 'Announce a release').click();
    await field(page, 'Version').fill('1.0');
    await field(page, 'Notes').fill('- Puzzles\n- Clocks');
    await expectAccessible(page);
    await button(page, 'Announce').click();
    await expect(page.getByRole('listitem')).toHaveText(['Puzzles', 'Clocks']);

    await button(page, 'Announce a release').click();
    await field(page, 'Version').fill('1.0');
    await button(page, 'Announce').click();
    await expect(field(page, 'Version')).toHaveAttribute('aria-invalid', 'true');
    await button(page, 'Close').click();

    await button(page, 'Edit 1.0').click();
    await field(page, 'Date').fill('2020-02-03');
    await button(sheet(page), 'Save').click();
    await expect(page.getByRole('article')).toContainText('3 Feb 2020');

    const { latestRelease } = await owner.getApp({ id });
    await admin.moderateItem({
      targetType: 'release',
      targetId: latestRelease.id,
      moderation: 'removed',
      reason: 'Spam',
    });
    await expect(page.getByRole('article')).toContainText('Reason: Spam');
    await page.goto('/My/cases');
    await expect(page.getByRole('heading', { name: 'Taken down · Release' })).toBeVisible();
  });

  await test.step("a review of the app reaches the inbox, and its writer's page", async () => {
    const ann = await plaza.user('Ann');
    await ann.rateApp({ id, rating: 5, comment: 'Superb' });
    await page.goto('/My/message-detail?type=rating');
    await expect(page.getByRole('article')).toContainText(/Rook.*Superb/);
    await button(page, 'Reply').click();
    await field(sheet(page), 'Reply').fill('Thank you');
    await button(page, 'Save').click();
    await expect(sheet(page)).toHaveCount(0);
    await page.goto(`/User/${ann.userId}`);
    await link(page, /Rook.*Superb/).click();
    await expect(page.locator('main [aria-current]')).toContainText(/Superb.*Thank you/);
    await expect(page.getByText('Rate this app')).toHaveCount(0);
    await link(page, 'Big Chess').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Alternatives to Big Chess');
    await expect(appLinks(page)).toHaveText([/Rook/]);
  });
});

test('wide and tall screenshots keep their shapes', async ({ plaza, open }) => {
  const admin = await plaza.admin();
  const shapes = [
    { width: 1280, height: 720 },
    { width: 720, height: 1280 },
  ];
  const screenshots = await Promise.all(
    shapes.map(async (shape) => admin.upload(await picture(shape).png().toBuffer())),
  );
  const { applicationId } = await plaza.app({ screenshots });
  const page = await open('phone', plaza.url);
  await page.goto(`/Detail/App/${applicationId}`);
  for (const [index, { width, height }] of shapes.entries()) {
    const shot = page.getByRole('img', { name: `Image ${index + 1} of 2` });
    await expect
      .poll(() => shot.evaluate((image) => image.clientWidth / image.clientHeight))
      .toBeCloseTo(width / height, 1);
  }
});

test('a collection is a shelf on Home, which stays still while the filters arrive', async ({
  plaza,
  open,
}) => {
  const apps = [await plaza.app({ title: 'Rook', pricing: 'free' }), await plaza.app({ title: 'Pawn' })];
  const applicationIds = apps.map(({ applicationId }) => applicationId).reverse();
  await (await plaza.admin()).createCollection({ title: '周末', titleEn: 'For the weekend', applicationIds });
  const page = await open('phone', plaza.url, undefined, { viewport: { width: 375, height: 1600 } });
  await page.goto('/Home');
  await settled(page);
  await expect(button(page, 'Filters')).toBeInViewport();
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);

  await link(region(page, 'For the weekend'), 'See all').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('For the weekend');
  await expect(appLinks(page)).toHaveText([/Pawn/, /Rook/]);
});
