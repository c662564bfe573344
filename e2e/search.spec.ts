import { readFile } from 'node:fs/promises';
import { openScreen, row } from './support/console';
import { expect, test } from './support/fixtures';
import { button, link, region } from './support/phone';

test('a visitor mistypes on Home, is forgiven, insists, and finds the search again later', async ({
  plaza,
  open,
}) => {
  await plaza.app({ title: 'Thunderbird', summary: 'Reads your mail' });
  await plaza.app({ title: 'Ledger' });
  const page = await open('phone', plaza.url);
  await page.goto('/Home');
  const box = page.getByRole('searchbox');
  await box.pressSequentially('thunderbrid', { delay: 120 });
  await expect(page.getByText('Showing results for “thunderbird”.')).toBeVisible();
  await expect(box).toBeFocused();
  await expect(page.locator('mark')).toHaveText(['Thunderbird']);

  await button(page, 'Search for “thunderbrid” instead').click();
  await expect(page.getByText('Nothing found for “thunderbrid”')).toBeVisible();
  await button(page, 'Show close matches').click();
  await link(page, 'Thunderbird').click();
  await expect(page).toHaveURL(/Detail\/App/);
  await page.goBack();
  await expect(box).toHaveValue('thunderbrid');
  await page.goBack();
  await expect(link(region(page, 'All apps'), 'Ledger')).toBeVisible();

  await box.click();
  await button(region(page, 'Recent searches'), 'thunderbrid').click();
  await expect(page.locator('mark')).toHaveText(['Thunderbird']);
});

test('ops give a search that found nothing a synonym, and the console forgives too', async ({
  plaza,
  open,
}) => {
  await plaza.app({ title: 'Retouch', summary: 'An image editor' });
  await plaza.app({ title: 'Ledger' });
  await plaza.guest().countSearch({ keyword: 'photoshop' });
  const page = await open('desk', plaza.url, await plaza.staff('ops'));
  await openScreen(page, '/searches');
  await row(page, 'photoshop').getByRole('button', { name: 'Add synonym' }).click();
  await page.getByRole('combobox', { name: 'Also finds' }).fill('image editor');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await row(page, 'photoshop').getByRole('link', { name: 'Edit synonym' }).click();
  await expect(page.getByRole('button', { name: 'image editor' })).toBeVisible();
  expect((await plaza.guest().listApps({ keyword: 'photoshop' })).data).toMatchObject([{ title: 'Retouch' }]);

  await openScreen(page, '/applications');
  await page.getByRole('searchbox').fill('retuoch');
  await expect(page.getByText('Showing results for “retouch”.')).toBeVisible();
  await expect(row(page, 'Ledger')).toHaveCount(0);
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV file' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Retouch');
  await button(page, 'Search for “retuoch” instead').click();
  await expect(page.getByText('Nothing matches these filters.')).toBeVisible();
});
