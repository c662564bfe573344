import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { dictionaryOf } from '../admin/src/i18n/dictionary';
import { consoleScreens, openScreen, signInToDemo } from './support/console';
import { expect, test } from './support/fixtures';

const groups = new Set([
  'ra',
  'resources',
  ...Object.keys(dictionaryOf('en')).map((key) => key.split('.')[0]),
]);
const UNTRANSLATED = new RegExp(
  `(?<![\\w./@-])(${[...groups].join('|')})\\.(?!example)[a-z][\\w.]+|%\\{\\w+\\}`,
  'g',
);

async function check(page: Page, screen: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      grave.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      screen,
    )
    .toEqual([]);
  // The snapshot holds labels as well as visible text.
  expect.soft((await page.locator('body').ariaSnapshot()).match(UNTRANSLATED), screen).toBeNull();
}

for (const [colorScheme, locale] of [
  ['light', 'en-GB'],
  ['dark', 'zh-CN'],
]) {
  test(`every screen is accessible, translated and free of errors: ${colorScheme}, ${locale}`, async ({
    demoUrl,
    open,
  }) => {
    test.setTimeout(600_000);
    const page = await open('desk', demoUrl, undefined, { colorScheme, locale, reducedMotion: 'reduce' });
    await openScreen(page, '/login');
    await check(page, '/login');
    await signInToDemo(page, 'admin');

    const errors: string[] = [];
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${page.url()}: ${message.text()}`);
    });
    for (const route of consoleScreens) {
      await openScreen(page, route);
      await check(page, route);
    }

    await openScreen(page, '/applications/1');
    await page.getByRole('button', { name: /^(Add a link|添加链接)$/ }).click();
    await check(page, 'a row of more links');
    await page.getByRole('button', { name: /^(Add release|添加版本)$/ }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Preview|预览)$/ })
      .click();
    await check(page, 'adding a release');
    page.on('dialog', (dialog) => dialog.accept());

    await openScreen(page, '/reports');
    await page.keyboard.press('s');
    await expect(page.locator('[name=until]')).toBeVisible();
    await check(page, 'giving a reason');
    await page.keyboard.press('Escape');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(page, 'the shortcuts');
    expect(errors).toEqual([]);
  });
}
