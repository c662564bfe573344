import { zipOf } from '../server/src/test-support/zip';
import { button, importFile, notice, previewFile, staffAt } from './support/console';
import { expect, test } from './support/fixtures';
import { link, region } from './support/phone';

const icon = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>';
const listOf = (about) =>
  zipOf({
    'data/links.yml': `- group: Reading\n  links:\n    - { Produkt: Quill, url: "https://quill.example", logo: quill.svg, tagline: ${about} }\n`,
    'static/quill.svg': icon,
  });

async function nameTheTitle(page) {
  await page.getByRole('combobox', { name: 'Read “Produkt” as' }).selectOption({ label: 'Title' });
  await button(page, 'Check again').click();
}

test('an empty site leads to the import, where ops correct a guess and later see what a new file changes', async ({
  plaza,
  open,
}) => {
  const page = await staffAt({ plaza, open }, 'ops', '/');
  await page.getByRole('link', { name: 'Import a list' }).click();
  const choose = async (about) =>
    page
      .getByLabel('List file')
      .setInputFiles({ name: 'links.zip', mimeType: 'application/zip', buffer: await listOf(about) });
  await choose('Writes');
  await expect(page.getByText('There is no title column')).toBeVisible({ timeout: 60_000 });
  await nameTheTitle(page);
  await expect(page.getByRole('figure', { name: 'New' })).toHaveText('New1', { timeout: 60_000 });
  await page.reload();
  await button(page, 'Import now').click();
  await expect(notice(page, 'The import is done.')).toBeVisible({ timeout: 60_000 });

  const phone = await open('phone', plaza.url);
  await phone.goto('/Home');
  await expect(link(region(phone, 'All apps'), 'Quill').locator('img')).toHaveAttribute(
    'src',
    /\/media\/\w+-512x512\.png/,
  );

  await choose('Writes well');
  await expect(page.getByText('There is no title column')).toBeVisible({ timeout: 60_000 });
  await nameTheTitle(page);
  await expect(page.getByRole('row', { name: 'Summary Writes Writes well' })).toBeVisible({
    timeout: 60_000,
  });
});

test("the console asks before another system's ids replace apps", async ({ plaza, open }) => {
  const page = await staffAt({ plaza, open }, 'ops', '/');
  const titles = async () => (await plaza.guest().listApps()).data.map(({ title }) => title);
  await importFile(page, 'ours.csv', 'title,link,category\nOurs,ours.example,Tools\n');
  await previewFile(page, 'theirs.csv', 'ID,Name,URL,Category\n1,Theirs,theirs.example,Tools\n');
  await expect(page.getByText('This replaces app 1, “Ours”')).toBeVisible();
  await button(page, 'Import now').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  expect(await titles()).toEqual(['Ours']);

  await page.getByRole('combobox', { name: 'Read “ID” as' }).selectOption({ label: '(ignore)' });
  await expect(button(page, 'Import now')).toHaveCount(0);
  await button(page, 'Check again').click();
  await button(page, 'Import now').click({ timeout: 60_000 });
  await expect(notice(page, 'The import is done.')).toBeVisible({ timeout: 60_000 });
  expect(await titles()).toEqual(['Theirs', 'Ours']);
});
