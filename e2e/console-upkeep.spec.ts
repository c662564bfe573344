import { button, confirmAction, mainMenu, notice, openScreen, pick, row, staffAt } from './support/console';
import { expect, PASSWORD, test } from './support/fixtures';

test('a moderator takes a post down, restores it, suspends its publisher and watches a word', async ({
  plaza,
  open,
}) => {
  const publisher = await plaza.publisher();
  await publisher.createPost({ title: 'Big news' });
  const publicPosts = async () => (await plaza.guest().listPosts()).total;
  const page = await staffAt({ plaza, open }, 'moderator', '/posts');

  await confirmAction(row(page, 'Big news'), 'Take down', (dialog) =>
    button(dialog, 'Illegal content.').click(),
  );
  await expect(row(page, 'Big news')).toContainText('Removed');
  expect(await publicPosts()).toBe(0);
  await confirmAction(row(page, 'Big news'), 'Restore');
  expect(await publicPosts()).toBe(1);

  await page.getByRole('link', { name: publisher.name }).click();
  await confirmAction(page, 'Suspend', (dialog) => dialog.getByLabel('Reason').fill('Too many adverts'));
  expect(await publicPosts()).toBe(0);
  await confirmAction(page, 'Restore');

  await openScreen(page, '/watched-words/create');
  await page.getByRole('textbox', { name: 'Word' }).fill('casino');
  await button(page, 'Save').click();
  await expect(row(page, 'casino')).toContainText('Hold for review');
  expect((await publisher.createPost({ title: 'A casino' })).moderation).toBe('held');
});

test('ops hide a category, merge it into another, and delete an app', async ({ plaza, open }) => {
  await plaza.app({ title: 'Chess' });
  await (await plaza.admin()).createCategory({ name: 'Games' });
  const publicApps = async () => (await plaza.guest().listApps()).data;
  const page = await staffAt({ plaza, open }, 'ops', '/categories');

  await button(row(page, 'Tools'), 'Hide').click();
  await expect(row(page, 'Tools')).toContainText('Hidden');
  expect(await publicApps()).toEqual([]);
  await confirmAction(row(page, 'Tools'), 'Merge', (dialog) =>
    pick(page, dialog.getByRole('combobox'), 'Games'),
  );
  await expect(row(page, 'Tools')).toHaveCount(0);
  expect(await publicApps()).toMatchObject([{ category: { name: 'Games' } }]);

  await row(page, 'Games').getByRole('link', { name: '1' }).click();
  await expect(page.getByRole('combobox', { name: 'Category' })).toHaveValue('Games');
  await confirmAction(row(page, 'Chess'), 'Delete');
  await button(page, 'Clear filters').click();
  await expect(page.getByText('No apps yet.')).toBeVisible();
});

test("an admin adds and disables an account, and changes a user's contact", async ({ plaza, open }) => {
  const { userId } = await plaza.user();
  const page = await staffAt({ plaza, open }, 'admin', '/staff/create');
  await page.getByLabel('Username').fill('nina');
  await page.locator('[name=password]').fill(PASSWORD);
  await button(page, 'Save').click();
  await expect(row(page, 'nina')).toContainText('Moderator');
  const nina = plaza.guest();
  await nina.staffSignIn({ username: 'nina', password: PASSWORD });

  await page.getByRole('link', { name: 'nina' }).click();
  await page.getByLabel('May sign in').uncheck();
  await button(page, 'Save').click();
  await expect(row(page, 'nina')).toContainText('Disabled');
  await expect(nina.getCurrentStaff()).rejects.toMatchObject({ status: 401 });

  await openScreen(page, `/users/${userId}/show`);
  await confirmAction(page, 'Change contact', async (dialog) => {
    await button(dialog, 'Change contact').click();
    await expect(dialog.getByLabel('Phone')).toHaveAttribute('aria-invalid', 'true');
    await dialog.getByLabel('E-mail').fill('new@example.com');
  });
  await expect(page.getByText('new@example.com')).toBeVisible();
});

test("the language and the theme are kept, and the server's messages follow the language", async ({
  plaza,
  open,
}) => {
  await plaza.categoryId();
  const page = await staffAt({ plaza, open }, 'ops', '/categories/create');
  await button(page, 'Use the dark theme').click();
  await button(page, '切换到中文').click();
  await expect(mainMenu(page)).toContainText('分类');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.locator('[name=name]').fill('Tools');
  await button(page, '保存').click();
  await expect(notice(page, '名')).toHaveCount(1);
});

test("the dashboard's numbers open their lists, whatever filter was used last", async ({ plaza, open }) => {
  await plaza.app({ title: 'Chess' });
  await plaza.app({ title: 'Draughts' });
  const page = await staffAt({ plaza, open }, 'ops', '/applications');
  await page.getByRole('searchbox').fill('Draughts');
  await expect(row(page, 'Chess')).toHaveCount(0);

  await mainMenu(page).getByRole('link', { name: 'Dashboard' }).click();
  await page.getByRole('figure', { name: 'Visits' }).getByRole('link').click();
  await expect(row(page, 'Chess')).toBeVisible();
});

test("the import template is in the console's language, not the browser's", async ({ plaza, open }) => {
  const page = await staffAt({ plaza, open }, 'ops', '/applications/import');
  await button(page, 'Template').click();
  const link = await page.getByRole('menuitem', { name: /CSV/ }).getAttribute('href');
  const file = await page.request.get(link, { headers: { 'accept-language': 'zh-CN' } });
  expect(await file.text()).toContain('Sample app');
});
