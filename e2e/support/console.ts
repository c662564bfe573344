import { expect, type Locator, type Page } from '@playwright/test';
import type { StaffRole } from '@plaza/shared-api';
import { PASSWORD } from '../../server/src/test-support/cast';

/** Steps in the console, for a page whose language is English unless a step says otherwise. */

/** Every screen behind the sign-in. The ids exist on the demo. */
export const consoleScreens = [
  '/',
  '/review',
  '/claims',
  '/suggestions',
  '/reports',
  '/held',
  '/appeals',
  '/users',
  '/users/1/show',
  '/publishers',
  '/publishers/create',
  '/publishers/1/show',
  '/posts',
  '/comments',
  '/ratings',
  '/applications',
  '/applications/create',
  '/applications/1',
  '/applications/import',
  '/releases',
  '/categories',
  '/categories/create',
  '/categories/1',
  '/collections',
  '/collections/create',
  '/collections/1',
  '/shelves',
  '/banners',
  '/banners/create',
  '/banners/1',
  '/system-messages',
  '/system-messages/create',
  '/upkeep',
  '/searches',
  '/synonyms',
  '/watched-words',
  '/watched-words/create',
  '/site-text',
  '/staff',
  '/staff/create',
  '/staff/1',
  '/audit-log',
  '/password',
  '/second-factor',
  '/access-denied',
  '/nowhere',
];

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const mainMenu = (page: Page): Locator =>
  page.getByRole('navigation', { name: /^(Main menu|主菜单)$/ });
export const notice = (page: Page, text: string): Locator =>
  page.getByRole('alert').filter({ hasText: text });
export const row = (page: Page, text: string): Locator => page.getByRole('row').filter({ hasText: text });
export const queue = (page: Page): Locator => page.getByRole('list', { name: 'Queue' });

/** The title of the item that is open on a desk. */
export const openItem = (page: Page): Locator => page.locator('#open-item');

/** Loads a screen afresh, in either language, and waits until nothing on it is loading. */
export async function openScreen(page: Page, route: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(`/admin/#${route}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.MuiCircularProgress-root')).toHaveCount(0);
}

/** On a sign-in page that is already open. */
export async function givePassword(page: Page, username: string, password = PASSWORD): Promise<void> {
  await page.locator('[name=username]').fill(username);
  await page.locator('[name=password]').fill(password);
  await page.keyboard.press('Enter');
}

export async function signIn(page: Page, username = 'admin', password = PASSWORD): Promise<void> {
  await page.goto('/admin/#/login');
  await givePassword(page, username, password);
  await expect(mainMenu(page)).toBeVisible();
}

/** A new browser at a desk of the test's site, with a new staff account signed in and a screen open. */
export async function staffAt(
  { plaza, open },
  role: StaffRole,
  route: string,
  { username = undefined, ...options } = {},
): Promise<Page> {
  const page = await open('desk', plaza.url, await plaza.staff(role, username), options);
  await openScreen(page, route);
  return page;
}

/** Presses a button that asks first, does what `fill` does in the dialog, and confirms. */
export async function confirmAction(
  within: Page | Locator,
  name: string,
  fill?: (dialog: Locator) => Promise<unknown>,
): Promise<void> {
  const opener = button(within, name);
  const dialog = opener.page().getByRole('dialog');
  await opener.click();
  await fill?.(dialog);
  await button(dialog, name).click();
  await expect(dialog).toHaveCount(0);
}

/** Works in either language. */
export async function signInToDemo(page: Page, role: StaffRole): Promise<void> {
  const { data } = await (await page.request.get('/api/demo/accounts')).json();
  const { username, password } = data.find((account: { role: string }) => account.role === role);
  await signIn(page, username, password);
}

/** Gives a verdict, named as its button is, on the open item of any desk. */
async function decideOpenItem(page: Page, verdict: string, reason?: string): Promise<void> {
  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision).toBeVisible();
  const address = page.url();
  await button(decision, verdict).click();
  if (reason) {
    await decision.getByLabel('Reason').fill(reason);
    await button(decision, verdict).click();
  }
  await expect(page).not.toHaveURL(address);
}

export const approveOpenApplication = (page: Page): Promise<void> => decideOpenItem(page, 'Approve');
export const rejectOpenApplication = (page: Page, reason: string): Promise<void> =>
  decideOpenItem(page, 'Reject', reason);

/** Decides the oldest case of a desk. */
export async function decideCase(
  page: Page,
  desk: 'reports' | 'held' | 'appeals',
  verdict: string,
  reason?: string,
): Promise<void> {
  await openScreen(page, `/${desk}`);
  await decideOpenItem(page, verdict, reason);
}

/** Picks a record in a field that searches. */
export async function pick(page: Page, field: Locator, name: string): Promise<void> {
  await field.fill(name);
  await page.getByRole('option', { name }).click();
}

interface Banner {
  title: string;
  /** A PNG. */
  image: Buffer;
  link?: string;
  /** In the browser's zone, as `2030-01-02T09:00`. */
  startsAt?: string;
  endsAt?: string;
}

export async function scheduleBanner(
  page: Page,
  { title, image, link = '', startsAt = '', endsAt = '' }: Banner,
): Promise<void> {
  await openScreen(page, '/banners/create');
  await page.getByLabel('Title').fill(title);
  await page
    .getByLabel('Image', { exact: true })
    .setInputFiles({ name: 'banner.png', mimeType: 'image/png', buffer: image });
  await expect(button(page, 'Remove the image')).toBeVisible();
  await page.getByLabel('Link').fill(link);
  await page.getByLabel('Starts').fill(startsAt);
  await page.getByLabel('Ends').fill(endsAt);
  await button(page, 'Save').click();
  await expect(row(page, title)).toBeVisible();
}

/** Moves a category by one place, with the keyboard. */
export async function moveCategory(page: Page, name: string, direction: 'up' | 'down'): Promise<void> {
  await openScreen(page, '/categories');
  await button(page, `Move ${name}`).press(direction === 'up' ? 'ArrowUp' : 'ArrowDown');
  await expect(notice(page, 'Order saved')).toBeVisible();
}

export async function previewFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await openScreen(page, '/applications/import');
  await page
    .getByLabel('List file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  await expect(page.getByRole('figure', { name: 'Unchanged' })).toBeVisible({ timeout: 60_000 });
}

export async function importFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await previewFile(page, name, content);
  await button(page, 'Import now').click();
  await expect(notice(page, 'The import is done.')).toBeVisible({ timeout: 60_000 });
}

/** Replaces a field's text key by key. */
export async function retype(field: Locator, text: string): Promise<void> {
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
}
