import { picture } from '../server/src/test-support/cast';
import { ALLOW_STAND_INS, openStandIn } from '../server/src/test-support/stand-ins';
import { button, notice, openScreen, row, staffAt } from './support/console';
import { test as base, expect } from './support/fixtures';

// Every link on these sites leads to the stand-in, so nothing else is ever fetched.

const test = base.extend({
  web: async ({ plaza }, use) => {
    const web = await openStandIn({
      '/': '<title>Rainy</title><meta name="description" content="Forecasts by the hour">',
      '/favicon.ico': await picture().png().toBuffer(),
      '/stuck': () => {},
    });
    Object.assign(plaza.variables, ALLOW_STAND_INS);
    await plaza.restart();
    await use(web);
    web.close();
  },
});

test('the form fills its empty fields from the link, and only offers to replace typed text', async ({
  plaza,
  web,
  open,
}) => {
  const { applicationId } = await plaza.app({ title: 'My title', link: web.at('/gone') });
  const page = await staffAt({ plaza, open }, 'ops', `/applications/${applicationId}`);
  await button(page, 'Fill in from the link').click();
  await expect(notice(page, 'error 404')).toBeVisible();

  await page.locator('[name=link]').fill(web.at('/'));
  await button(page, 'Fill in from the link').click();
  await expect(page.locator('[name=summary]')).toHaveValue('Forecasts by the hour');
  await expect(page.locator('[name=title]')).toHaveValue('My title');
  await button(page, 'Use this').click();
  await button(page, 'Save').click();
  await expect(row(page, 'Rainy')).toContainText('Forecasts by the hour');
  expect((await plaza.guest().getApp({ id: applicationId })).imageUrl).toMatch(/^\/media\//);
});

test('a health count opens its list, whose job shows its progress and failures, and can be stopped', async ({
  plaza,
  web,
  open,
}) => {
  await plaza.app({ title: 'Bare', link: web.at('/') });
  await plaza.app({ title: 'Dead', link: web.at('/gone') });
  await plaza.app({ title: 'Described', link: web.at('/stuck'), summary: 'Has one' });
  const page = await staffAt({ plaza, open }, 'ops', '/');
  const count = page.getByRole('figure', { name: 'No summary' });
  await expect(count).toHaveText('No summary2');
  await count.click();
  await expect(row(page, 'Dead')).toBeVisible();
  await expect(row(page, 'Described')).toHaveCount(0);
  await button(page, 'Upkeep').click();
  await button(page, 'Start').click();
  await expect(notice(page, 'The job has started')).toBeVisible();

  await page.getByRole('link', { name: 'Upkeep' }).click();
  await expect(row(page, 'Fill in from links')).toContainText(/Done.*2 of 2.*1 updated/);
  await expect(count).toHaveText('No summary1');
  await button(page, '1 failed').click();
  await expect(row(page, 'Dead')).toContainText('error 404');
  await button(page, 'Close').click();

  await page.getByLabel('Check weekly').click();
  await button(row(page, 'Check links'), 'Stop').click();
  await expect(row(page, 'Check links')).toContainText('Stopped');
});

test('a likely duplicate is merged after a preview, and its old address leads to the app that stays', async ({
  plaza,
  web,
  open,
}) => {
  const kept = await plaza.app({ title: 'Rainy', link: web.at('/') });
  const { applicationId: id } = await plaza.app({ title: 'Rainy copy', link: web.at('') });
  const { applicationId: third } = await plaza.app({ title: 'Drizzle', link: web.at('/drizzle') });
  await (await plaza.user()).rateApp({ id, rating: 4, comment: 'Never wrong' });
  const page = await staffAt({ plaza, open }, 'ops', '/upkeep');
  await page.getByRole('figure', { name: 'Likely duplicate' }).click();
  const dialog = page.getByRole('dialog');
  await button(
    page.getByRole('row').filter({ has: page.getByRole('link', { name: 'Rainy copy' }) }),
    'Merge',
  ).click();
  await button(dialog, `Rainy #${kept.applicationId}`).click();
  await expect(dialog.getByRole('note')).toContainText('Reviews1 to move');
  await button(dialog, 'Merge').click();
  await expect(notice(page, 'Merged')).toBeVisible();
  await expect(row(page, 'Rainy')).toHaveCount(0);

  const phone = await open('phone', plaza.url);
  await phone.goto(`/Detail/App/${id}`);
  await expect(phone).toHaveURL(`/Detail/App/${kept.applicationId}`);
  await expect(phone.getByText('Never wrong')).toBeVisible();

  // A link that was on screen before the merge asks the server for no page.
  await phone.goto('/Home');
  const staleLink = phone.getByRole('link', { name: /Drizzle/ }).first();
  await expect(staleLink).toBeVisible();
  await openScreen(page, `/applications/${third}`);
  await button(page, 'Merge').click();
  await dialog.getByLabel('Merge into').fill('Rainy');
  await page.getByRole('option', { name: 'Rainy' }).click();
  await expect(dialog.getByRole('note')).toBeVisible();
  await button(dialog, 'Merge').click();
  await expect(page.locator('[name=title]')).toHaveValue('Rainy');
  await staleLink.click();
  await expect(phone).toHaveURL(`/Detail/App/${kept.applicationId}`);
});
