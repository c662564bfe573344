import {
  button,
  confirmAction,
  mainMenu,
  notice,
  openScreen,
  pick,
  row,
  signIn,
  staffAt,
} from './support/console';
import { expect, PASSWORD, test } from './support/fixtures';

const menus = {
  moderator: [
    'Dashboard',
    'Review queue',
    'Claims',
    'Reports',
    'Held text',
    'Appeals',
    'Users',
    'Publishers',
    'Posts',
    'Comments',
    'Reviews',
    'Applications',
    'Releases',
    'Categories',
    'Searches',
    'Watched words',
  ],
  ops: [
    'Dashboard',
    'Users',
    'Publishers',
    'Applications',
    'Suggestions',
    'Releases',
    'Categories',
    'Collections',
    'Home shelves',
    'Banners',
    'System messages',
    'Upkeep',
    'Searches',
    'Synonyms',
    'Site text',
  ],
};
const closedTo = {
  moderator: [
    '/suggestions',
    '/collections',
    '/shelves',
    '/banners',
    '/banners/create',
    '/staff',
    '/staff/1',
    '/site-text',
    '/applications/import',
    '/system-messages/create',
  ],
  ops: ['/review', '/claims', '/reports', '/watched-words/create', '/audit-log'],
};

for (const role of ['moderator', 'ops'] as const) {
  test(`the menu, the pages and the buttons follow the ${role} role`, async ({ plaza, open }) => {
    await plaza.app({ title: 'Weather' });
    const page = await open('desk', plaza.url, await plaza.staff(role));
    await openScreen(page, '/applications');
    await expect(mainMenu(page).getByRole('link')).toHaveText(menus[role]);
    await expect(row(page, 'Weather').getByRole('button')).toHaveCount(2);
    await expect(button(row(page, 'Weather'), role === 'ops' ? 'Delete' : 'Take down')).toBeVisible();
    for (const route of closedTo[role]) {
      await openScreen(page, route);
      await expect(page.getByRole('heading', { level: 1 }), route).toHaveText('No access');
    }
  });
}

test('staff sign in, change their password, and are signed out when disabled', async ({ plaza, open }) => {
  const { staffId } = await plaza.staff('ops', 'olga');
  const page = await open('desk', plaza.url);
  await page.goto('/admin/#/password');
  await page.getByLabel('Username').fill('olga');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.locator('[name=password]').fill('a wrong guess');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveCount(1);
  await page.locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');

  await page.getByLabel('Current password').fill(PASSWORD);
  for (const label of [/^New password/, 'Repeat the new password'])
    await page.getByLabel(label).fill('a new long password');
  await button(page, 'Save').click();
  await expect(notice(page, 'Password changed')).toHaveCount(1);
  await page.getByRole('button', { name: 'olga' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await signIn(page, 'olga', 'a new long password');

  await (await plaza.admin()).updateStaff({ id: staffId, isActive: false });
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible({ timeout: 30_000 });
});

test('a moderator finds a user, writes to them, suspends them for a time and restores them', async ({
  plaza,
  open,
}) => {
  const user = await plaza.user('Mei', 'mei@example.com');
  await plaza.user('Other');
  const page = await open('desk', plaza.url, await plaza.staff('moderator'));
  const dialog = page.getByRole('dialog');
  await openScreen(page, '/users');
  await page.getByLabel('Nickname, phone or e-mail').fill('MEI@example.com');
  await expect(row(page, 'Other')).toHaveCount(0);
  await page.getByRole('link', { name: 'Mei' }).click();
  await expect(page.getByRole('heading', { name: 'Mei' })).toBeVisible();

  await button(page, 'Send a message').click();
  await dialog.getByLabel('Title').fill('A warning');
  await dialog.getByLabel('Text').fill('Please stop');
  await button(dialog, 'Send a message').click();
  await expect(notice(page, 'Sent')).toBeVisible();
  expect((await user.listSystemMessages()).data).toMatchObject([{ title: 'A warning' }]);

  await button(page, 'Suspend').click();
  await button(dialog, 'Spam or advertising.').click();
  await dialog.getByLabel('Suspended until').fill('2099-01-02T09:00');
  await button(dialog, 'Suspend').click();
  await expect(page.getByText('Suspension · User')).toBeVisible();
  expect(await user.getProfile()).toMatchObject({
    status: 'suspended',
    suspendedUntil: expect.stringMatching(/^2099-01-0/),
  });

  await button(page, 'Restore').click();
  await button(dialog, 'Restore').click();
  await expect(page.getByText('Lifted')).toBeVisible();
  expect((await user.getProfile()).status).toBe('active');
});

test('an admin merges an ownerless publisher, hands it over, and finds both in the audit log', async ({
  plaza,
  open,
}) => {
  const admin = await plaza.admin();
  const [stray, kept] = [
    await admin.adminCreatePublisher({ name: 'Acme Ltd' }),
    await admin.adminCreatePublisher({ name: 'Zenith' }),
  ];
  await plaza.app({ publisherId: stray.id });
  const user = await plaza.user('Mei');
  const page = await open('desk', plaza.url, admin);
  const dialog = page.getByRole('dialog');
  await openScreen(page, `/publishers/${stray.id}/show`);
  await button(page, 'Merge').click();
  await pick(page, dialog.getByRole('combobox'), 'Zenith');
  await expect(dialog.getByRole('note')).toContainText(/“Acme Ltd” will be deleted.*“Zenith”:Apps1/);
  await button(dialog, 'Merge').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zenith');

  await button(page, 'Assign an owner').click();
  await pick(page, dialog.getByRole('combobox'), 'Mei');
  await button(dialog, 'Assign an owner').click();
  await expect(page.getByRole('link', { name: 'Mei' })).toHaveAttribute(
    'href',
    `#/users/${user.userId}/show`,
  );
  expect((await user.getProfile()).publisherId).toBe(kept.id);

  await openScreen(page, '/audit-log');
  await expect(row(page, 'Merged')).toBeVisible();
  await button(row(page, 'Assigned an owner'), 'Inspect').click();
  await expect(dialog.getByRole('columnheader')).toHaveText(['Field', 'Before', 'After']);
});

test("an ownerless publisher's page asks for an application only once it is claimed", async ({
  plaza,
  open,
}) => {
  const admin = await plaza.admin();
  const { id } = await admin.adminCreatePublisher({ name: 'Acme' });
  const page = await open('desk', plaza.url, admin);
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  await openScreen(page, `/publishers/${id}/show`);
  expect(refused).toEqual([]);

  await plaza.applicant('Acme');
  await page.reload();
  await expect(page.locator(`a[href="#/review/${id}"]`)).toBeVisible();
});

test("changing a suspension keeps what is left alone, and a preset's number replaces the reason", async ({
  plaza,
  open,
}) => {
  const user = await plaza.user();
  const until = '2099-03-01T01:00:00.000Z';
  const admin = await plaza.admin();
  await admin.setUserStatus({ userId: user.userId, status: 'suspended', reason: 'Cool off', until });
  const page = await staffAt({ plaza, open }, 'moderator', `/users/${user.userId}/show`);
  const dialog = page.getByRole('dialog');
  await button(page, 'Change suspension').click();
  await expect(dialog.getByLabel('Reason')).toHaveValue('Cool off');
  await page.keyboard.press('3');
  await expect(dialog.getByLabel('Reason')).toHaveValue('3');
  const preset = await dialog
    .getByRole('button', { pressed: true })
    .evaluate((chosen) => chosen.firstChild.data);
  await page.keyboard.press('Enter');
  await expect(dialog).toHaveCount(0);
  expect(await user.getProfile()).toMatchObject({ suspensionReason: preset, suspendedUntil: until });

  await expect(page.getByText(preset).first()).toBeVisible();
  await confirmAction(page, 'Change suspension', () => dialog.getByLabel('Suspended until').fill(''));
  expect(await user.getProfile()).toMatchObject({ suspensionReason: preset, suspendedUntil: null });
});

test('suspending from a stale list shows the suspension in force, and asks again', async ({
  plaza,
  open,
}) => {
  const user = await plaza.user('Mei');
  const page = await staffAt({ plaza, open }, 'moderator', '/users');
  const dialog = page.getByRole('dialog');
  await button(row(page, 'Mei'), 'Suspend').click();
  await page.keyboard.type('Cool off');
  await button(dialog, '3 days').click();
  await (await plaza.admin()).setUserStatus({
    userId: user.userId,
    status: 'suspended',
    reason: '含有违法内容。',
  });
  await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('tbody')).toContainText('Suspended');

  await button(dialog, 'Suspend').click();
  await expect(dialog.getByRole('alert')).toContainText(/Illegal content\..*Until restored/);
  await expect(dialog.getByLabel('Reason')).toHaveValue('Cool off');
  await button(dialog, 'Suspend').click();
  await expect(dialog).toContainText('Confirm that you have read the change.');
  expect((await user.getProfile()).suspendedUntil).toBeNull();

  await dialog.getByLabel('I have read this').check();
  await button(dialog, 'Suspend').click();
  await expect(dialog).toHaveCount(0);
  expect(await user.getProfile()).toMatchObject({
    suspensionReason: 'Cool off',
    suspendedUntil: expect.any(String),
  });
});

test('a post or a publisher that changed since it was loaded is shown again, not restored', async ({
  plaza,
  open,
}) => {
  const [admin, author] = [await plaza.admin(), await plaza.publisher()];
  const page = await staffAt({ plaza, open }, 'moderator', '/watched-words/create');
  const dialog = page.getByRole('dialog');
  await page.getByRole('textbox', { name: 'Word' }).fill('cialis');
  await page.getByLabel('Match whole words only').check();
  await button(page, 'Save').click();
  await expect(row(page, 'cialis')).toContainText('Whole word');
  await author.createPost({ title: 'Hiring', content: 'A specialist' });
  const { id } = await author.createPost({ title: 'News', content: 'No cialis here' });

  await openScreen(page, '/posts');
  await author.updatePost({ id, content: 'Cheap cialis' });
  await button(row(page, 'News'), 'Restore').click();
  await button(dialog, 'Restore').click();
  await expect(dialog.getByRole('alert')).toContainText('Cheap cialis');
  expect((await plaza.guest().listPosts()).data).toMatchObject([{ title: 'Hiring' }]);

  const setStatus = (status) => admin.setPublisherStatus({ id: author.publisherId, status, reason: 'Spam' });
  await setStatus('suspended');
  await openScreen(page, `/publishers/${author.publisherId}/show`);
  for (const status of ['approved', 'suspended']) await setStatus(status);
  await button(page, 'Restore').click();
  await button(dialog, 'Restore').click();
  await expect(dialog.getByRole('alert')).toContainText('Suspended');
  expect((await author.getMyApplication()).status).toBe('suspended');
});
