import { startReceiver } from '../server/src/test-support/ports';
import { expect, test } from './support/fixtures';
import { button, link, settled } from './support/phone';

const SERVED_PAGES = [
  '/',
  '/Home?category=1',
  '/Home?page=2',
  '/Home/find',
  '/Categories',
  '/Collection/1',
  '/Detail/App/1',
  '/Detail/1',
  '/Detail/Publisher/1',
  '/Setting/About',
];

/** Who is there, their visit, and what only the browser asks for. */
const BROWSERS_OWN = /\/api\/(User\/profile|visits|.*\/similar)$/;

for (const [device, locale] of [
  ['phone', 'zh-CN'],
  ['desk', 'en'],
])
  test(`on a ${device}, the client keeps the server’s page, with no warning and no second fetch`, async ({
    demoUrl,
    open,
  }) => {
    const page = await open(device, demoUrl, undefined, { locale, timezoneId: 'Pacific/Auckland' });
    const [complaints, fetched] = [[], []];
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => {
      const { pathname } = new URL(request.url());
      if (pathname.startsWith('/api/') && !BROWSERS_OWN.test(pathname)) fetched.push(request.url());
    });
    // Before any module runs, so this is the heading that the server drew.
    await page.addInitScript(() =>
      document.addEventListener('readystatechange', () => {
        window.servedHeading ??= document.querySelector('h1');
      }),
    );
    for (const path of SERVED_PAGES) {
      await page.goto(path);
      await settled(page);
      await page.waitForLoadState('networkidle');
      expect(await page.evaluate(() => window.servedHeading.isConnected), path).toBe(true);
      expect({ complaints, fetched }, path).toEqual({ complaints: [], fetched: [] });
    }
  });

test('a tap from before the script arrived is not lost, and never undoes anything', async ({
  plaza,
  open,
}) => {
  const user = await plaza.user();
  await plaza.app();
  const page = await open('phone', plaza.url, user);
  async function tapEarly() {
    const gate = {};
    gate.promise = new Promise((resolve) => {
      gate.resolve = resolve;
    });
    await page.route('**/formatted-pages-*.js', (route) => gate.promise.then(() => route.continue()), {
      times: 1,
    });
    const asked = page.waitForRequest('**/formatted-pages-*.js');
    await page.goto('/Detail/App/1', { waitUntil: 'commit' });
    await asked;
    await button(page, /^Like/).click();
    gate.resolve();
    await expect(page.locator('html')).toHaveAttribute('data-live');
    await expect(button(page, /^Like/)).toHaveAttribute('aria-pressed', 'true');
    await page.waitForTimeout(500);
    expect((await user.getApp({ id: 1 })).likeCount).toBe(1);
  }
  await tapEarly();
  await tapEarly();
});

test('a maker’s site learns the origin of a visit, and no more', async ({ plaza, open }) => {
  const maker = await startReceiver();
  await plaza.app({ link: maker.url });
  const page = await open('desk', plaza.url);
  await page.goto('/Detail/App/1');
  await settled(page);
  await link(page, 'Open').click();
  await expect.poll(() => maker.requests[0]?.headers.referer).toBe(`${plaza.url}/`);
  await maker.close();
});
