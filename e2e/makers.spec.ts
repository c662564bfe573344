import { openStandIn } from '../server/src/test-support/stand-ins';
import { notice, openItem, pick, queue, staffAt } from './support/console';
import { pressWhenReady } from './support/desk';
import { expect, test } from './support/fixtures';
import { button, field, link, proveEmail, region } from './support/phone';

test('a new user claims an imported app, proves its domain, and announces a release after one decision', async ({
  plaza,
  open,
}) => {
  const { applicationId } = await plaza.app({ title: 'Pond', link: 'https://pond.test/app' });
  const page = await open('phone', plaza.url);
  await page.goto(`/Detail/App/${applicationId}`);

  await test.step('signing up leads back to the claim', async () => {
    await link(page, 'Is this yours?').click();
    await link(page, 'New here? Sign up').click();
    await expect(page.getByText('Create your account')).toBeVisible();
    await proveEmail(page, plaza, 'maker@example.com');
    await field(page, 'Nickname').fill('Maker');
    await page.getByRole('checkbox').check();
    await button(page, 'Sign up').click();
  });

  await test.step('a check says what it found, until the record is there', async () => {
    await button(page, 'Prove pond.test').click();
    const proof = region(page, 'pond.test');
    await button(proof, 'Check now').click();
    await expect(proof.getByRole('status')).toContainText(
      /_plaza\.pond\.test has no TXT record.*host name was not found/s,
    );
    const [name, value] = await proof.getByRole('code').allInnerTexts();
    plaza.txtRecords[name] = [value];
    await button(proof, 'Check now').click();
    await expect(proof.getByRole('status')).toContainText('is right');
    await field(page, 'Publisher name').fill('Pond Works');
    await field(page, 'About you, in a sentence').fill('We make Pond.');
    await button(page, 'Submit the claim').click();
    await expect(page.getByText('Waiting for review')).toBeVisible();
  });

  await test.step('the moderator sees the proof and the rival, and approves with one key', async () => {
    await (await plaza.publisher()).claimApp({ id: applicationId });
    const desk = await staffAt({ plaza, open }, 'moderator', '/claims');
    await expect(desk.getByRole('article')).toContainText(/Pond.*Proved pond\.test.*Pond Works/s);
    await expect(desk.getByRole('note', { name: 'Warning signs' })).toContainText('Rival claims');
    await pressWhenReady(desk, 'a');
    await expect(desk.getByText('No claim is waiting.')).toBeVisible();
  });

  await link(page, 'Manage it').click();
  await button(page, 'Releases').click();
  await button(page, 'Announce a release').click();
  await field(page, 'Version').fill('2.0');
  await button(page, 'Announce').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto(`/Detail/App/${applicationId}`);
  await expect(link(page, '2.0 Version')).toBeVisible();
  await expect(link(page, 'Is this yours?')).toHaveCount(0);
  await link(page, 'Verified · pond.test').click();
  await expect(link(page, /^Pond.*Verified · pond\.test/)).toBeVisible();
  expect((await plaza.guest().listApps()).total).toBe(1);
});

test('adding an app whose link is listed offers the claim, which needs two moderators where the site says so', async ({
  plaza,
  open,
}) => {
  await plaza.app({ title: 'Pond', link: 'https://github.com/pond/pond' });
  const impostor = await plaza.publisher();
  const page = await open('phone', plaza.url, impostor);
  await page.goto('/My/develop?app=new');
  await field(page, 'Link').fill('www.github.com/pond/pond/');
  await expect(page.getByText('“Pond” is already listed')).toBeVisible();
  await expect(button(page, 'Save')).toBeDisabled();
  await link(page, 'Claim it instead').click();
  await expect(page.getByText('there is no domain to prove')).toBeVisible();
  await button(page, 'Submit the claim').click();
  await expect(page.getByText('Waiting for review')).toBeVisible();

  const first = await staffAt({ plaza, open }, 'admin', '/claims');
  await first.getByLabel('Two moderators without proof').click();
  await expect(notice(first, 'Saved')).toBeVisible();
  await expect(first.getByText('Two moderators must approve it')).toBeVisible();
  await pressWhenReady(first, 'a');
  await expect(queue(first)).toContainText('Needs a second moderator');
  await expect(first.getByRole('note', { name: 'Warning signs' })).toContainText('gave the first approval');
  await expect(button(first, /^Approve/)).toHaveCount(0);

  const second = await staffAt({ plaza, open }, 'moderator', '/claims/1');
  await pressWhenReady(second, 'a');
  await expect(link(page, 'Manage it')).toBeVisible();
  expect(await impostor.getApp({ id: 1 })).toMatchObject({ hasOwner: true, verifiedDomain: null });
});

test('a visitor suggests an app and a correction, and ops accept both at their desk', async ({
  plaza,
  open,
}) => {
  const web = await openStandIn({
    '/': '<title>Pond</title><meta name="description" content="Keeps the beat">',
  });
  plaza.variables.PLAZA_FETCH_ALLOW = '127.0.0.1/32';
  await plaza.restart();
  await plaza.app({ title: 'Ledger' });
  const page = await open('phone', plaza.url, await plaza.user());
  await page.goto('/Detail/App/1');
  await link(page, 'Suggest a correction').click();
  await field(page, 'The right link').fill('ledger.test');
  await button(page, 'Send').click();
  await expect(page).toHaveURL('/Detail/App/1');
  await page.goto('/Home/find?q=metronome');
  await link(page, 'Suggest an app').click();
  await field(page, 'Name of the app').fill('Pond');
  await field(page, 'Link').fill(web.at('/'));
  await button(page, 'Send').click();
  await expect(region(page, 'My suggestions')).toContainText(/Pond.*Waiting.*Ledger.*Waiting/s);

  const desk = await staffAt({ plaza, open }, 'ops', '/suggestions');
  await expect(openItem(desk)).toHaveText('Ledger');
  await pressWhenReady(desk, 'a');
  await expect(desk.getByRole('textbox', { name: 'Link' })).toHaveValue('https://ledger.test');
  await (await plaza.admin()).adminUpdateApp({ applicationId: 1, summary: 'By a colleague' });
  await pressWhenReady(desk, 'Enter');
  await expect(desk.getByText('Someone changed this record')).toBeVisible();
  await expect(desk.getByRole('article')).toContainText('By a colleague');
  await pressWhenReady(desk, 'Enter');

  await expect(openItem(desk)).toHaveText('Pond');
  await pressWhenReady(desk, 'a');
  await button(desk, 'Fill in from the link').click();
  await expect(desk.getByRole('textbox', { name: 'Summary' })).toHaveValue('Keeps the beat');
  await pick(desk, desk.getByRole('combobox', { name: 'Category' }), 'Tools');
  await button(desk, /^Accept/).click();
  await expect(desk.getByText('No suggestion is waiting.')).toBeVisible();

  expect((await plaza.guest().listApps({ sort: 'newest' })).data).toMatchObject([
    { title: 'Pond', summary: 'Keeps the beat' },
    { link: 'https://ledger.test', summary: 'By a colleague' },
  ]);
  await page.reload();
  await expect(region(page, 'My suggestions')).toContainText(/Pond.*Accepted.*Ledger.*Accepted/s);
  web.close();
});

test("the claim of a publisher's only app starts as a claim of that publisher", async ({ plaza, open }) => {
  const { id: publisherId } = await (await plaza.admin()).adminCreatePublisher({
    name: 'Pond',
    summary: 'Ponds',
  });
  const { applicationId } = await plaza.app({ title: 'Pond', publisherId });
  const page = await open('phone', plaza.url, await plaza.user());
  await page.goto(`/Detail/App/${applicationId}`);
  await link(page, 'Is this yours?').click();
  await expect(page.getByText('The publisher “Pond”, with its 1 app.')).toBeVisible();
  await page.getByText('Only this app').click();
  await expect(field(page, 'Publisher name')).toBeVisible();
});

test('ops correct the translation that a visitor read', async ({ plaza, open }) => {
  const { applicationId } = await plaza.app({ summary: 'Keeps the beat', summaryZh: '节拍气' });
  await (await plaza.user()).suggest({ applicationId, kind: 'wrongDetails', note: '应为节拍器' });
  const desk = await staffAt({ plaza, open }, 'ops', '/suggestions');
  await expect(desk.getByRole('article')).toContainText('节拍气');
  await pressWhenReady(desk, 'a');
  await desk.locator('textarea[name=summaryZh]').fill('节拍器');
  await button(desk, /^Accept/).click();
  await expect(desk.getByText('No suggestion is waiting.')).toBeVisible();
  expect(await plaza.guest().getApp({ id: applicationId })).toMatchObject({
    summary: 'Keeps the beat',
    summaryZh: '节拍器',
  });
});

test('a search that its filters leave empty offers to drop them, and not to suggest a duplicate', async ({
  plaza,
  open,
}) => {
  await plaza.app({ title: 'Pond', platforms: ['web'] });
  const page = await open('phone', plaza.url);
  await page.goto('/Home/find?q=pond&platform=ios');
  await link(page, 'Search without filters').click();
  await expect(link(page, /^Pond/)).toBeVisible();
});
