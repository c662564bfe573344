import { colord } from 'colord';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { picture } from '../../../test-support/cast';
import { startSite } from '../../../test-support/site';
import { shadesOf } from './accent';

async function prepare(text = {}) {
  const plaza = await startSite();
  const admin = await plaza.admin();
  await admin.updateSiteText(text);
  return { admin, get: (path) => plaza.guest().request('GET', path) };
}

async function pixelsOf(response) {
  const { data, info } = await sharp(Buffer.from(await response.arrayBuffer()))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (x, y) => [...data.subarray((y * info.width + x) * 4, (y * info.width + x + 1) * 4)];
  return { side: [info.width, info.height], at };
}

test.for(['#ffff00', '#000000', '#ffffff', '#e91e63', '#00e5ff', '#1a237e'])(
  'the accent %s can be read in both themes',
  (color) => {
    for (const [theme, grounds] of [
      ['light', ['#ffffff', '#f4f5f8']],
      ['dark', ['#191c23', '#0f1116']],
    ]) {
      const { accent, tint } = shadesOf(color, theme);
      for (const ground of [...grounds, tint])
        expect(colord(accent).contrast(ground)).toBeGreaterThanOrEqual(4.5);
    }
  },
);

test('an accent that can be read already is kept as it is', async () => {
  const { get } = await prepare();
  expect(await (await get('/brand/accent-1a237e.css')).text()).toContain('--brand-accent-light:#1a237e');
});

test('the name and colour reach the manifest, the badge and every default text', async () => {
  const names = { 'zh-CN': '工具箱', en: '<Tool> & Box' };
  const { admin, get } = await prepare({ names, accentColor: '#1A237E' });

  expect(await (await get('/manifest.webmanifest')).json()).toMatchObject({
    name: names.en,
    theme_color: '#1a237e',
  });
  const badge = await (await get('/badge.svg')).text();
  expect(badge).toContain('<title>Listed on &#60;Tool&#62; &#38; Box</title>');
  expect(badge).toContain('fill="#1a237e"');
  expect(await (await get('/badge.svg?lang=zh-CN')).text()).toContain('已收录于 工具箱');
  expect((await pixelsOf(await get('/icons/maskable-512.png'))).at(1, 1)).toEqual([0x1a, 0x23, 0x7e, 255]);
  expect(JSON.stringify(await admin.getSite())).not.toMatch(/Plaza|应用广场/);
});

test('a wide logo stands whole in the square icons', async () => {
  const { admin, get } = await prepare();
  const before = (await (await get('/manifest.webmanifest')).json()).icons;
  const logo = await picture({ width: 800, height: 200, background: '#f00' }).png().toBuffer();
  await admin.updateSiteText({ logoUrl: await admin.upload(logo) });

  const { icons } = await (await get('/manifest.webmanifest')).json();
  expect(icons[0].src).not.toBe(before[0].src);
  const { side, at } = await pixelsOf(await get(icons[0].src));
  expect(side).toEqual([192, 192]);
  expect([at(1, 96), at(190, 96), at(96, 20)[3]]).toEqual([[255, 0, 0, 255], [255, 0, 0, 255], 0]);
  expect((await get('/favicon.ico')).headers.get('location')).toBe(icons[0].src);
});

test('a footer link leads into the site or to an http(s) address, and a colour is a colour', async () => {
  const { admin } = await prepare();
  const linkTo = (url) => ({ footerLinks: [{ names: { 'zh-CN': '博客', en: 'Blog' }, url }] });
  for (const wrong of [linkTo('javascript:alert(1)'), { accentColor: 'red;}' }])
    await expect(admin.updateSiteText(wrong)).rejects.toMatchObject({ status: 400 });
  await admin.updateSiteText(linkTo('blog.example.com'));
  expect((await admin.getSiteBrief()).footerLinks).toMatchObject([{ url: 'https://blog.example.com' }]);
});
