import { join } from 'node:path';
import sharp from 'sharp';
import { openScreen, signInToDemo } from '../support/console';
import { test } from '../support/fixtures';
import { settled, visitDemoAs } from '../support/phone';

const save = (image, name) =>
  image.png({ palette: true }).toFile(join(import.meta.dirname, '../../docs/images', name));

const imagesLoaded = (page) =>
  page.waitForFunction(() =>
    [...document.images].every((image) => {
      const { top, left, width } = image.getBoundingClientRect();
      return image.complete || width === 0 || top > innerHeight || left > innerWidth;
    }),
  );

test('the wide layout', async ({ open, demoUrl }) => {
  const page = await open('desk', demoUrl);
  await page.goto('/Home');
  await settled(page);
  await imagesLoaded(page);
  await save(sharp(await page.screenshot()), 'wide.png');
});

const phoneShots = [
  ['user', '/Home', 'zh-CN', 'light'],
  ['user', '/Detail/App/21', 'en-GB', 'light'],
  ['user', '/Chat/1', 'zh-CN', 'dark'],
  ['publisher', '/My/develop', 'en-GB', 'dark'],
];

test('the phone', async ({ open, demoUrl }) => {
  const [width, height, gap] = [375, 812, 20];
  const shots = [];
  for (const [index, [as, route, locale, colorScheme]] of phoneShots.entries()) {
    const page = await open('phone', demoUrl, undefined, { locale, colorScheme });
    await visitDemoAs(page, as);
    await page.goto(route);
    await settled(page);
    await imagesLoaded(page);
    shots.push({ input: await page.screenshot(), left: gap + index * (width + gap), top: gap });
  }
  const sheet = {
    width: gap + shots.length * (width + gap),
    height: height + 2 * gap,
    channels: 3,
    background: '#d5dae6',
  };
  await save(sharp({ create: sheet }).composite(shots), 'phone.png');
});

test('the review desk', async ({ open, demoUrl }) => {
  const page = await open('desk', demoUrl);
  await signInToDemo(page, 'admin');
  await openScreen(page, '/review');
  await page.getByText('松果工作室官方').first().click();
  await page.getByText('songguo.example · 松果工作室').waitFor();
  await page.waitForLoadState('networkidle');
  await save(sharp(await page.screenshot({ animations: 'disabled' })), 'desk.png');
});
