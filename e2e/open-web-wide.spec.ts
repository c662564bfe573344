import AxeBuilder from '@axe-core/playwright';
import { picture } from '../server/src/test-support/cast';
import { expect, test } from './support/fixtures';
import { button, link, settled, sheet, write } from './support/phone';

test('at a desk, the keyboard leads from the header’s search to an app and through its screenshots', async ({
  plaza,
  open,
}) => {
  const admin = await plaza.admin();
  await plaza.app({ title: 'Lantern', screenshots: [await admin.upload(), await admin.upload()] });
  await plaza.app({ title: 'Other' });
  const page = await open('desk', plaza.url);
  await page.goto('/Detail/App/2');
  await settled(page);

  for (let step = 0; step < 3; step++) await page.keyboard.press('Tab');
  await page.keyboard.type('lant');
  await page.keyboard.press('Enter');
  // The page that is being left lists it too, as a similar app.
  await expect(button(page, 'Apps 1')).toBeVisible();
  await link(page.getByRole('main'), 'Lantern').press('Enter');
  await button(page, 'Image 1 of 2').press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(sheet(page)).toHaveAccessibleName('Image 2 of 2');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Image 1 of 2')).toBeFocused();
  await page.goBack();
  await expect(link(page.getByRole('main'), 'Lantern')).toBeFocused();
});

test('at a desk, categories stand at the side of a grid, and a chat beside the list of chats', async ({
  plaza,
  open,
}) => {
  const [user, pine, oak] = [await plaza.user(), await plaza.publisher('Pine'), await plaza.publisher('Oak')];
  for (const title of ['First', 'Second']) await plaza.app({ title });
  const page = await open('desk', plaza.url, user);
  await page.goto('/Home');
  await link(page.getByRole('navigation', { name: 'Categories' }), 'Tools').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tools');
  const [first, second] = [await link(page, 'First').boundingBox(), await link(page, 'Second').boundingBox()];
  expect(first.y).toBe(second.y);

  for (const { publisherId, name } of [pine, oak]) {
    await page.goto(`/Chat/${publisherId}`);
    await write(page, 'Write a message…', `Hello, ${name}`);
    await expect(page.getByRole('log')).toContainText('Sent');
  }
  await link(page, /Pine.*Hello, Pine/).click();
  await expect(page.getByRole('log')).toContainText('Hello, Pine');
  await expect(link(page, /Oak.*Hello, Oak/)).toBeInViewport();
});

test('the operator’s name, wide logo, pale colour and links reach the pages, and can all be read', async ({
  plaza,
  open,
}) => {
  const admin = await plaza.admin();
  await plaza.app();
  await admin.updateSiteText({
    names: { 'zh-CN': '工具箱', en: 'Toolbox' },
    logoUrl: await admin.upload(await picture({ width: 600, height: 150 }).png().toBuffer()),
    accentColor: '#ffee00',
    footerLinks: [{ names: { 'zh-CN': '博客', en: 'Blog' }, url: 'https://blog.example' }],
  });
  for (const colorScheme of ['light', 'dark']) {
    const page = await open('desk', plaza.url, undefined, { colorScheme });
    for (const path of ['/Home', '/Detail/App/1', '/Account/Login', '/Setting/About']) {
      await page.goto(path);
      await settled(page);
      await expect(page).toHaveTitle(/Toolbox$/);
      await expect(page.locator('body')).not.toContainText('Plaza');
      await expect(link(page, 'Blog')).toHaveAttribute('href', 'https://blog.example');
      const logo = await link(page, 'Toolbox').locator('img').boundingBox();
      expect(logo.width / logo.height).toBeCloseTo(4, 1);
      expect(
        (await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze()).violations,
        path,
      ).toEqual([]);
    }
    const ground = await link(page, 'Sign in').evaluate(
      (element) => getComputedStyle(element).backgroundColor,
    );
    expect(ground).toMatch(/^rgb\(\d+, \d+, 0\)$/);
  }
});

test('a publisher copies a badge that another site can show', async ({ plaza, open }) => {
  const owner = await plaza.publisher();
  await plaza.app({}, owner);
  const page = await open('desk', plaza.url, owner, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto('/Detail/App/1');
  await button(page, 'Share').click();
  await button(page, /badge/).click();
  await button(page, 'Copy HTML').click();
  const html = await page.evaluate(() => navigator.clipboard.readText());

  const elsewhere = await page.context().newPage();
  await elsewhere.setContent(html);
  await expect(link(elsewhere, 'Listed on Plaza')).toHaveAttribute('href', `${plaza.url}/Detail/App/1`);
  await expect(elsewhere.getByRole('img')).toHaveJSProperty('naturalHeight', 48);
});
