import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { findNewerScript, findNewerStyles, removeNewerApis } from './support/old-browsers';
import { button, field, link, photo, proveEmail, settled, sheet, visitDemoAs, write } from './support/phone';

const assets = join(import.meta.dirname, '../mobile/dist/assets');
const readBuilt = (ending) =>
  readdirSync(assets)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join('\n');

/** A browser that ignores these loses a little polish, and nothing else. */
const HARMLESS_STYLES = [
  'accent-color',
  'cursor:default',
  'cursor:pointer',
  'cursor:zoom-in',
  'field-sizing',
  'focus-visible',
  'overscroll-behavior',
  'resize',
  'scroll-behavior',
  'scrollbar-width',
];
/** The dialog polyfill stands in for the first, and the build adds a prefixed copy of the second. */
const REPLACED_STYLES = ['backdrop', 'user-select'];

test('the built script and styles use nothing that the oldest browsers lack', () => {
  expect(findNewerScript(readBuilt('.js'))).toEqual([]);
  const allowed = [...HARMLESS_STYLES, ...REPLACED_STYLES];
  expect(findNewerStyles(readBuilt('.css')).filter((name) => !allowed.includes(name))).toEqual([]);
});

test('that check sees what is newer', () => {
  expect(findNewerScript('a.map(b).at(-1);Object.hasOwn(a,b);RegExp("(?<=a)b")')).toEqual([
    'at',
    'hasOwn',
    '(?<=',
  ]);
  expect(
    findNewerStyles(
      '@layer a{.a:has(b){rotate:1deg;overflow:clip;height:9dvh;color:color-mix(in srgb,red,blue)}}',
    ),
  ).toEqual(['layer', 'has', 'rotate', 'overflow:clip', 'color-mix', 'dvh']);
});

test('without the newer APIs, a guest signs up, chats, answers a sheet and uploads', async ({
  plaza,
  open,
}) => {
  const owner = await plaza.publisher('Pine Studio');
  const page = await open('phone', plaza.url);
  await removeNewerApis(page);
  await page.goto(`/Chat/${owner.publisherId}`);
  expect(
    await page.evaluate(() => [AbortSignal.prototype.throwIfAborted, [].at, window.HTMLDialogElement]),
  ).toEqual([undefined, undefined, undefined]);

  await link(page, 'New here? Sign up').click();
  await expect(page.getByText('Create your account')).toBeVisible();
  await proveEmail(page, plaza, 'new@example.com');
  await field(page, 'Nickname').fill('Newcomer');
  await page.getByRole('checkbox').check();
  await button(page, 'Sign up').click();
  await write(page, 'Write a message…', 'Is it free?');
  await expect(page.getByRole('log')).toContainText(/Is it free\?.*Sent/);

  await button(page, 'More').click();
  await expect(sheet(page)).toBeInViewport({ ratio: 1 });
  await page.mouse.click(100, 100);
  await expect(sheet(page)).toHaveCount(0);
  await button(page, 'More').click();
  await button(page, 'Block').click();
  await button(sheet(page), 'Block').click();
  await expect(page.getByText('You blocked this chat.')).toBeVisible();

  await page.goto('/User/edit');
  await page.locator('input[type=file]').setInputFiles(await photo());
  await expect(page.locator('main img[src*="/media/"]')).toBeVisible();
});

test('without the newer APIs, every route opens', async ({ demoUrl, open }) => {
  const page = await open('phone', demoUrl);
  await removeNewerApis(page);
  // React reports there what an error boundary has caught.
  const faults = [];
  page.on(
    'console',
    (message) => /TypeError|ReferenceError/.test(message.text()) && faults.push(message.text()),
  );
  for (const route of await visitDemoAs(page, 'publisher')) {
    await page.goto(route);
    await settled(page);
    await expect(page.getByText('Cannot reach the server'), route).toHaveCount(0);
  }
  expect(faults).toEqual([]);
});

test('a still older browser is told why in both languages, with no script at all', async ({
  plaza,
  open,
}) => {
  const page = await open('phone', plaza.url, undefined, { javaScriptEnabled: false });
  await page.goto('/My/user');
  await expect(page.getByRole('status')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();

  await page.route('**/*.css', (route) =>
    route.fulfill({
      contentType: 'text/css',
      body: readBuilt('.css').replaceAll('aspect-ratio', 'not-known'),
    }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/版本太旧.*iOS 15.*too old.*Chrome 90/s);
  await expect(page.getByRole('status')).toBeHidden();
});
