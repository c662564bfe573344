import { expect, test } from './support/fixtures';
import { link } from './support/phone';
import { readServed, withoutScript } from './support/served';

test('without JavaScript, links lead from / to every public app, in the language asked for', async ({
  plaza,
  open,
}) => {
  const numbers = Array.from({ length: 45 }, (_, index) => index + 1);
  for (const number of numbers)
    await plaza.app({
      description: `English text ${number}.`,
      descriptionZh: `中文介绍 ${number}。`,
    });
  await plaza.app({ isActive: false });
  const page = await open('phone', plaza.url, undefined, withoutScript);

  const texts = [];
  const addresses = new Set([`${plaza.url}/?lang=zh-CN`]);
  for (const address of addresses) {
    expect((await page.goto(address)).status(), address).toBe(200);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    if (address.includes('/Detail/App/')) texts.push(await page.getByText(/^中文介绍/).innerText());
    else
      for (const next of await page.locator('main a:visible').evaluateAll((all) => all.map((a) => a.href)))
        if (/\/Detail\/App\/|\/Home\?(lang=zh-CN&)?page=/.test(next)) addresses.add(next);
  }
  expect(texts.toSorted()).toEqual(numbers.map((number) => `中文介绍 ${number}。`).toSorted());

  await page.goto('/Detail/App/7');
  await expect(page.getByText('English text 7.')).toBeVisible();
});

test('an app’s page says what it is, and claims no more than it shows', async ({ plaza, open }) => {
  const owner = await plaza.publisher('Pine');
  const imageUrl = await owner.upload();
  await plaza.app({ title: 'Notes', summary: 'Keeps notes', pricing: 'paid', imageUrl }, owner);
  const page = await open('desk', plaza.url, undefined, withoutScript);
  const address = `${plaza.url}/Detail/App/1`;

  const served = await readServed(page, '/detail/app/1?utm_source=mail');
  expect(served).toMatchObject({
    status: 200,
    lang: 'en',
    title: 'Notes · Plaza',
    description: 'Keeps notes',
    robots: undefined,
    canonical: address,
    alternates: { en: `${address}?lang=en`, 'zh-CN': `${address}?lang=zh-CN`, 'x-default': address },
    openGraph: { 'og:title': 'Notes', 'og:url': address, 'og:image': expect.stringContaining(imageUrl) },
    feed: `${plaza.url}/feed.xml?app=1&lang=en`,
    schema: { '@type': 'SoftwareApplication', name: 'Notes', publisher: { name: 'Pine' } },
  });
  expect(Object.keys(served.schema)).not.toContain('aggregateRating');
  expect(Object.keys(served.schema)).not.toContain('offers');

  await (await plaza.user()).rateApp({ id: 1, rating: 4 });
  expect(await readServed(page, '/Detail/App/1?lang=zh-CN')).toMatchObject({
    lang: 'zh-CN',
    canonical: `${address}?lang=zh-CN`,
    schema: { aggregateRating: { ratingValue: 4, ratingCount: 1 } },
  });
});

test('lists can be found, searches and mixes cannot, what is missing is a 404, and what merged redirects', async ({
  plaza,
  open,
}) => {
  const [admin, owner] = [await plaza.admin(), await plaza.publisher()];
  await plaza.app({ tags: ['notes'], platforms: ['linux'] }, owner);
  await plaza.app();
  await plaza.app({ isActive: false });
  await owner.createPost({ title: 'Hello', content: 'World' });
  await admin.createCollection({ title: 'Picks', applicationIds: [1] });
  const page = await open('desk', plaza.url, undefined, withoutScript);
  async function expectAll(paths, expected) {
    for (const path of paths) expect(await readServed(page, path), path).toMatchObject(expected(path));
  }

  await expectAll(
    [
      '/Home',
      '/Home?category=1',
      '/Home?tag=notes',
      '/Categories',
      '/Collection/1',
      '/Detail/Publisher/1',
      '/Detail/Content/1',
      '/Setting/PrivacyPolicy',
    ],
    (path) => ({ status: 200, robots: undefined, canonical: plaza.url + path }),
  );
  await expectAll(
    [
      '/Home?q=app',
      '/Home/find?q=app',
      '/Home?tag=notes&platform=linux',
      '/Home?tag=none',
      '/User/1',
      '/My/like',
    ],
    () => ({ status: 200, robots: 'noindex', canonical: undefined }),
  );
  await expectAll(
    ['/nonsense', '/Detail/App/3', '/Detail/App/99999999999999999999', '/Home?category=9', '/Home?page=9'],
    () => ({ status: 404, robots: 'noindex' }),
  );

  await plaza.app();
  await admin.mergeApp({ applicationId: 2, intoId: 4 });
  await admin.mergeApp({ applicationId: 4, intoId: 1 });
  const moved = await page.request.get('/detail/app/2?tab=reviews', { maxRedirects: 0 });
  expect([moved.status(), moved.headers().location]).toEqual([301, '/Detail/App/1?tab=reviews']);
});

test('markup in any text stays text in a page, its head and its JSON', async ({ plaza, open }) => {
  const markup = `"></title></script><!--<img id=planted>$&`;
  const owner = await plaza.publisher(markup, { summary: markup });
  await plaza.app({ title: markup, summary: markup, tags: [markup] }, owner);
  await owner.createPost({ title: markup, content: markup });
  await (await plaza.admin()).updateSiteText({ names: { 'zh-CN': markup, en: markup } });
  const page = await open('desk', plaza.url, undefined, withoutScript);

  for (const path of ['/Detail/App/1', '/Detail/1', '/Detail/Publisher/1']) {
    const { title, description, schema } = await readServed(page, path);
    expect([title, description, schema.name ?? schema.headline]).toEqual([markup, markup, markup]);
    await expect(page.getByRole('main')).toContainText(markup);
    await expect(page.locator('#planted')).toHaveCount(0);
    expect(JSON.parse(await page.locator('#served').textContent()).shows).toBe('page');
  }
});

test('a signed-in user gets the very page that a guest gets', async ({ plaza, open }) => {
  const owner = await plaza.publisher();
  await plaza.app({}, owner);
  await owner.addRecord({ recordType: 'favorite', targetType: 'app', targetId: 1 });
  for (const path of ['/Home', '/Detail/App/1', '/Detail/Publisher/1', '/My/user'])
    expect(await (await owner.request('GET', path)).text()).toBe(
      await (await plaza.guest().request('GET', path)).text(),
    );

  const page = await open('phone', plaza.url, owner, withoutScript);
  await page.goto('/Detail/App/1');
  await expect(link(page, 'Open')).toBeVisible();
});
