import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures';
import { settled, visitDemoAs } from './support/phone';

// Between them, the three visitors cover both languages and both themes.
const visitors = [
  ['guest', { locale: 'zh-CN', colorScheme: 'light' }],
  ['user', { locale: 'en-GB', colorScheme: 'dark' }],
  ['publisher', { locale: 'zh-CN', colorScheme: 'dark' }],
  ['publisher', { locale: 'en-GB', colorScheme: 'light' }],
];

for (const [as, options] of visitors) {
  test(`every route opens cleanly and accessibly for a ${as}, in ${options.locale} and ${options.colorScheme}`, async ({
    open,
    demoUrl,
  }) => {
    test.slow();
    const page = await open('phone', demoUrl, undefined, { ...options, reducedMotion: 'reduce' });
    const faults = [];
    page.on(
      'console',
      (message) => message.type() === 'error' && faults.push(`${page.url()}: ${message.text()}`),
    );
    const audited = new Set();

    for (const route of await visitDemoAs(page, as)) {
      await page.goto(route);
      await settled(page);
      for (const width of [320, 375]) {
        await page.setViewportSize({ width, height: 812 });
        if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width)
          faults.push(`${route} scrolls sideways at ${width} px`);
      }
      if (/undefined|NaN|\[object/.test(await page.locator('body').innerText()))
        faults.push(`${route} shows a missing text`);

      // A guest meets the same sign-in page on every private route.
      const shown = page.url().replace(/\?next=.*/, '');
      if (audited.has(shown)) continue;
      audited.add(shown);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      for (const { id, impact, nodes } of violations)
        if (impact === 'serious' || impact === 'critical') faults.push(`${route}: ${id} at ${nodes[0].html}`);
    }
    expect(faults).toEqual([expect.stringMatching(/\/My\/nothing: .* status of 404/)]);
  });
}
