import type { Locator, Page } from '@playwright/test';
import { picture } from '../server/src/test-support/cast';
import { button, confirmAction, mainMenu, notice, openScreen, pick, row, staffAt } from './support/console';
import { expect, test } from './support/fixtures';

const field = (within: Page | Locator, name: string): Locator =>
  within.getByRole('textbox', { name, exact: true });
const chooser = (within: Page | Locator, name: string): Locator => within.getByRole('combobox', { name });

async function choose(select: Locator, name: string): Promise<void> {
  await select.click();
  await select.page().getByRole('option', { name, exact: true }).click();
}

test("ops arrange a collection and see it on the phone's Home", async ({ plaza, open }) => {
  for (const title of ['Chess', 'Draughts', 'Go']) await plaza.app({ title });
  await plaza.app({ title: 'Ludo', isActive: false });
  const page = await staffAt({ plaza, open }, 'ops', '/collections');
  await page.getByRole('link', { name: 'New collection' }).click();
  await field(page, 'Title').fill('Board games');
  await button(page, 'Add translations').click();
  await field(page, 'Chinese title').fill('棋类游戏');
  for (const title of ['Chess', 'Ludo', 'Draughts', 'Go'])
    await pick(page, chooser(page, 'Search for an app'), title);
  const apps = page.getByRole('main').getByRole('listitem');
  await expect(apps.filter({ hasText: 'Not public' })).toContainText('Ludo');
  await button(page, 'Move Chess').press('ArrowDown');
  await expect(apps).toContainText(['Ludo', 'Chess', 'Draughts', 'Go']);
  await button(page, 'Move Go').dragTo(apps.first());
  await expect(apps).toContainText(['Go', 'Ludo', 'Chess', 'Draughts']);
  // For a moment after a drop, dnd-kit swallows every click.
  await field(page, 'Title').press('Enter');
  await expect(row(page, 'Board games')).toBeVisible();

  await mainMenu(page).getByRole('link', { name: 'Home shelves' }).click();
  const shelves = page.getByRole('main').getByRole('listitem');
  await expect(shelves.filter({ hasText: 'Top rated' })).toContainText('Home leaves it out');
  await page.getByRole('switch', { name: 'Show Top rated on Home' }).click();
  await expect(page.getByRole('switch', { name: 'Show Top rated on Home' })).not.toBeChecked();
  await button(page, 'Move Board games').press('ArrowDown');
  await expect(shelves.nth(1)).toContainText('Board games');

  const phone = await open('phone', plaza.url, undefined, { locale: 'zh-CN' });
  await phone.goto('/Home');
  const onHome = phone.getByRole('region', { name: '棋类游戏' }).locator('a[href*="/Detail/App/"]');
  await expect(onHome).toHaveText([/Go/, /Chess/, /Draughts/]);

  const log = await staffAt({ plaza, open }, 'admin', '/audit-log');
  await expect(row(log, 'Reordered')).toContainText('Board games');
  await expect(row(log, 'On Home: ').filter({ hasText: 'Home shelf' })).toContainText('Top rated');
});

test('ops fill in a rich listing, and the list filters by its facts', async ({ plaza, open }) => {
  const { applicationId: id } = await plaza.app({ title: 'Chess' });
  await plaza.app({ title: 'Calculator' });
  const page = await staffAt({ plaza, open }, 'ops', `/applications/${id}`);
  await field(page, 'Description').fill('Plays **offline**');
  await button(page, 'Preview').click();
  await expect(page.getByRole('note').locator('strong')).toHaveText('offline');
  await page.getByRole('checkbox', { name: 'Android' }).check();
  await choose(chooser(page, 'Pricing'), 'Free');
  await chooser(page, 'Licences').fill('MIT');
  await chooser(page, 'Alternative to').fill('Big Chess');
  await button(page, 'Add a link').click();
  const link = page.getByRole('group', { name: 'Link 1' });
  await field(link, 'Address').fill('example.com/chess.apk');
  await choose(chooser(link, 'Platform'), 'Android');
  await button(page, 'Add translations').click();
  await field(page, 'Chinese title').fill('国际象棋');
  await button(page, 'Save').click();
  await expect(row(page, 'Calculator')).toBeVisible();
  expect(await plaza.guest().getApp({ id })).toMatchObject({
    titleZh: '国际象棋',
    description: 'Plays **offline**',
    platforms: ['android'],
    pricing: 'free',
    licenses: ['MIT'],
    alternativeTo: ['Big Chess'],
    links: [{ kind: 'download', url: 'https://example.com/chess.apk', platform: 'android' }],
  });

  const rows = page.locator('tbody tr');
  await chooser(page, 'Licence').fill('MIT');
  await expect(rows).toHaveText([/Chess/]);
  await choose(chooser(page, 'Platform'), 'iOS');
  await expect(page.getByText('Nothing matches these filters.')).toBeVisible();

  const log = await staffAt({ plaza, open }, 'admin', '/audit-log');
  await button(row(log, 'Changed'), 'Inspect').click();
  await expect(log.getByRole('dialog')).toContainText('Download · Android https://example.com/chess.apk');
});

test("ops add, correct and delete releases without disturbing the app's form", async ({ plaza, open }) => {
  const { applicationId: id } = await plaza.app({ title: 'Chess' });
  const releases = async () => (await plaza.guest().listReleases({ id })).data;
  const page = await staffAt({ plaza, open }, 'ops', `/applications/${id}`, {
    viewport: { width: 1024, height: 768 },
  });
  await field(page, 'Summary').fill('Typed first');
  await confirmAction(page, 'Add release', async (dialog) => {
    await field(dialog, 'Version').fill('0.9');
    await dialog.getByLabel('Released').fill('2020-03-04');
  });
  await confirmAction(page, 'Add release', async (dialog) => {
    await field(dialog, 'Version').fill('0.9');
    await field(dialog, 'Release notes').fill('- Faster');
    await button(dialog, 'Add release').click();
    await expect(field(dialog, 'Version')).toHaveAttribute('aria-invalid', 'true');
    await field(dialog, 'Version').fill('1.0');
  });
  expect(await releases()).toMatchObject([
    { version: '1.0', notes: '- Faster' },
    { version: '0.9', releasedAt: '2020-03-04T12:00:00.000Z' },
  ]);

  const listed = page.getByRole('article');
  await button(listed.filter({ hasText: 'Faster' }), 'Edit').click();
  await field(page.getByRole('dialog'), 'Version').fill('1.0.1-with-a-very-long-name+build.20200304');
  await button(page.getByRole('dialog'), 'Save').click();
  await confirmAction(listed.filter({ hasText: '0.9' }), 'Delete');
  await expect(listed).toHaveText([/1\.0\.1.*Faster/]);

  await button(page, 'Save').click();
  await expect(row(page, 'Typed first')).toContainText('1.0.1');
  const card = page.locator('.MuiCard-root');
  expect(await card.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('a wrong value is marked on its field, and nothing is lost', async ({ plaza, open }) => {
  const { applicationId: id } = await plaza.app({ title: 'Chess' });
  const page = await staffAt({ plaza, open }, 'ops', `/applications/${id}`);
  await field(page, 'Description').fill('Hard work');
  await button(page, 'Add a link').click();
  await field(page, 'Address').fill('not a link');
  await chooser(page, 'Licences').fill('x'.repeat(101));
  await button(page, 'Save').click();
  await expect(field(page, 'Address')).toHaveAccessibleDescription(/http\(s\) address/);
  await field(page, 'Address').fill('example.com/get');
  await button(page, 'Save').click();
  await expect(chooser(page, 'Licences')).toHaveAccessibleDescription(/100/);

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(field(page, 'Description')).toHaveValue('Hard work');
  await chooser(page, 'Licences').press('Backspace');
  await button(page, 'Save').click();
  await expect(row(page, 'Chess')).toBeVisible();
  expect(await plaza.guest().getApp({ id })).toMatchObject({
    description: 'Hard work',
    licenses: [],
    links: [{ url: 'https://example.com/get' }],
  });
});

test("a moderator takes a release down and restores it, and finds an app's reviews", async ({
  plaza,
  open,
}) => {
  const { applicationId: id } = await plaza.app({ title: 'Chess' });
  await (await plaza.admin()).createRelease({ id, version: '2.0', notes: '[Get it](https://other.example)' });
  const reviewer = await plaza.user();
  await reviewer.rateApp({ id, rating: 4, comment: 'Good app' });
  await reviewer.ratePublisher({
    id: (await plaza.publisher()).publisherId,
    rating: 5,
    comment: 'Good people',
  });
  const publicCount = async () => (await plaza.guest().listReleases({ id })).data.length;

  const page = await staffAt({ plaza, open }, 'moderator', '/releases');
  await button(page, 'Inspect').click();
  await expect(page.getByRole('dialog')).toContainText('Get it (https://other.example)');
  await button(page, 'Close').click();
  await confirmAction(page, 'Take down', (dialog) => dialog.getByLabel('Reason').fill('Misleading'));
  expect(await publicCount()).toBe(0);
  await confirmAction(page, 'Restore');
  expect(await publicCount()).toBe(1);

  await openScreen(page, '/ratings');
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await choose(chooser(page, 'Review of'), 'App');
  await expect(page.locator('tbody tr')).toHaveText([/Good app.*Chess/]);
});

test('a subcategory is named with its parent, which then cannot be deleted', async ({ plaza, open }) => {
  await (await plaza.admin()).createCategory({ name: 'Games' });
  const page = await staffAt({ plaza, open }, 'ops', '/categories/create');
  await field(page, 'Name').fill('Puzzles');
  await pick(page, chooser(page, 'Parent'), 'Games');
  await button(page, 'Save').click();
  await expect(row(page, 'Puzzles')).toContainText('Games');
  await button(row(page, 'Games').filter({ hasNotText: 'Puzzles' }), 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText(/subcategor/)).toBeVisible();

  await openScreen(page, '/categories/create');
  await chooser(page, 'Parent').click();
  await expect(page.getByRole('option')).toHaveText(['Games']);
  await openScreen(page, '/applications/create');
  await pick(page, chooser(page, 'Category'), 'Puzzles');
  await expect(chooser(page, 'Category')).toHaveValue('Games › Puzzles');
});

test('a banner is previewed and saved in both languages', async ({ plaza, open }) => {
  const page = await staffAt({ plaza, open }, 'ops', '/banners/create');
  const image = { name: 'banner.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() };
  await field(page, 'Title').fill('Spring');
  await button(page, 'Add translations').click();
  await field(page, 'Chinese title').fill('春天');
  for (const label of ['Image', 'Chinese image'])
    await page.getByLabel(label, { exact: true }).setInputFiles(image);
  await expect(button(page, 'Remove the image')).toHaveCount(2);
  const preview = page.locator('section', { hasText: 'On a phone' });
  await expect(preview).toContainText('Spring');
  await button(preview, 'Chinese').click();
  await expect(preview).toContainText('春天');
  await button(page, 'Save').click();
  await expect(notice(page, 'Created')).toBeVisible();
  expect((await (await plaza.admin()).adminListBanners()).data).toMatchObject([
    { titleZh: '春天', titleEn: null, imageUrlZh: expect.stringContaining('/media/'), imageUrlEn: null },
  ]);
});
