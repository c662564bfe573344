import { expect, test } from './support/fixtures';
import { button, field, link, proveEmail, regainFocus, region, sheet, swapSignIn } from './support/phone';

async function signUp(page, plaza, email) {
  await link(page, 'New here? Sign up').click();
  await expect(page.getByText('Create your account')).toBeVisible();
  await proveEmail(page, plaza, email);
  await field(page, 'Nickname').fill('Newcomer');
  await page.getByRole('checkbox').check();
  await button(page, 'Sign up').click();
}

test("a guest's favourite completes after signing up, and Back finds the place in the list", async ({
  plaza,
  open,
}) => {
  for (let number = 1; number <= 30; number++)
    await plaza.app({ title: `Tool ${number}.`, displayOrder: number });
  const page = await open('phone', plaza.url);
  await page.goto('/Home');
  await link(region(page, 'All apps'), 'Tool 20.').scrollIntoViewIfNeeded();
  const chosen = link(region(page, 'All apps'), 'Tool 25.');
  await chosen.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const before = await chosen.boundingBox();
  await chosen.click();
  await button(page, 'Favourite').click();
  await signUp(page, plaza, 'new@example.com');

  await expect(button(page, 'Favourite 1')).toHaveAttribute('aria-pressed', 'true');
  await expect
    .poll(async () => (await (await page.request.get('/api/UserRecord?recordType=favorite')).json()).total)
    .toBe(1);
  await button(page, 'Back').click();
  await expect.poll(() => chosen.boundingBox()).toEqual(before);
});

test('a known contact carries over to signing in, and a follow completes after a reload', async ({
  plaza,
  open,
}) => {
  const [user, { publisherId }] = [await plaza.user(), await plaza.publisher()];
  // The contact that signed up gets no second code within a minute.
  const email = 'known@example.com';
  await (await plaza.admin()).adminChangeContact({ id: user.userId, email });
  const page = await open('phone', plaza.url);
  await page.goto(`/Detail/Publisher/${publisherId}`);
  await button(page, 'Follow').click();
  await expect(page.getByText('Welcome back')).toBeVisible();
  await page.reload();
  await signUp(page, plaza, email);
  await expect(page.getByRole('alert')).toBeVisible();

  await link(page, 'Have an account? Sign in').click();
  await expect(page.getByText('Welcome back')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'E-mail' })).toHaveValue(email);
  await expect(field(page, 'Code')).toHaveValue(plaza.lastCodeFor(email));
  await button(page, 'Sign in').click();
  await expect(button(page, 'Following')).toBeVisible();
  await expect
    .poll(async () => (await plaza.guest().getPublisher({ id: publisherId })).stats.followerCount)
    .toBe(1);
});

test('a tap that meets an expired sign-in completes after signing in again, for that person only', async ({
  plaza,
  open,
}) => {
  const [user, admin, owner] = [await plaza.user(), await plaza.admin(), await plaza.publisher()];
  const { applicationId } = await plaza.app({}, owner);
  await user.follow({ publisherId: owner.publisherId });
  const page = await open('phone', plaza.url, user);
  await page.goto(`/Detail/App/${applicationId}`);
  async function tapExpired(name) {
    await expect(button(page, name)).toBeEnabled();
    await page.waitForFunction(() => !document.querySelector('main button[aria-pressed]:disabled'));
    await swapSignIn(page);
    await button(page, name).click();
    await expect(page.getByText('Welcome back')).toBeVisible();
  }
  async function signInAgain(email) {
    await admin.adminChangeContact({ id: user.userId, email });
    await proveEmail(page, plaza, email);
    await button(page, 'Sign in').click();
  }

  await tapExpired('Like');
  await signInAgain('first@example.com');
  await expect(button(page, 'Like 1')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(async () => (await owner.getApp({ id: applicationId })).likeCount).toBe(1);

  await tapExpired('Following');
  await signInAgain('second@example.com');
  await expect.poll(async () => (await owner.listMyFollowers()).total).toBe(0);

  await tapExpired('Favourite');
  await signUp(page, plaza, 'new@example.com');
  await expect(button(page, 'Favourite')).toBeEnabled();
  await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'false');
});

test('a tab that regains focus shows who is signed in, and drops what it asked the last person', async ({
  plaza,
  open,
}) => {
  const [ann, bob] = [await plaza.user('Ann'), await plaza.user('Bob')];
  await ann.addRecord({
    recordType: 'like',
    targetType: 'app',
    targetId: (await plaza.app({ title: 'Weather' })).applicationId,
  });
  const page = await open('phone', plaza.url, ann);
  await page.goto('/My/like');
  await button(page, 'Clear').click();
  await swapSignIn(page, bob);
  await regainFocus(page);
  await expect(page.getByText('You are now signed in as Bob.')).toBeVisible();
  await expect(sheet(page)).toHaveCount(0);
  await expect(page.getByText('Nothing here yet')).toBeVisible();
});

test('a stale tab cannot delete the account that another tab signed in to', async ({ plaza, open }) => {
  const [ann, bob] = [await plaza.user('Ann'), await plaza.user('Bob')];
  const page = await open('phone', plaza.url, ann);
  await page.goto('/Setting');
  await button(page, 'Delete my account').click();
  await swapSignIn(page, bob);
  const [reply] = await Promise.all([
    page.waitForResponse('**/delete-account'),
    button(sheet(page), 'Delete my account').click(),
  ]);
  expect(reply.status()).toBe(409);
  await expect(page.getByText('You are now signed in as Bob.')).toBeVisible();
  expect((await bob.getProfile()).nickname).toBe('Bob');
});

test('a profile that failed to load recovers when the network or the focus returns', async ({
  plaza,
  open,
}) => {
  const page = await open('phone', plaza.url, await plaza.user('Ann'));
  async function reconnect() {
    await page.context().setOffline(true);
    await expect(page.getByRole('status').getByText('You are offline')).toBeVisible();
    await page.context().setOffline(false);
  }
  for (const comeBack of [reconnect, () => regainFocus(page)]) {
    await page.route('**/User/profile', (route) => route.abort());
    await page.goto('/My/user');
    await expect(link(page, 'Sign in')).toBeVisible();
    await page.unroute('**/User/profile');
    await comeBack();
    await expect(page.getByRole('heading', { name: 'Ann' })).toBeVisible();
  }
});

test('a wrong number is marked on its field, and a domain that is not ASCII stays as it is typed', async ({
  plaza,
  open,
}) => {
  const page = await open('phone', plaza.url);
  await page.goto('/Account/Login');
  const phone = page.getByRole('textbox', { name: 'Phone' });
  await phone.fill('1380013800');
  await button(page, 'Send code').click();
  await expect(phone).toHaveAccessibleDescription(/valid mobile number/);

  await button(page, 'E-mail').click();
  const email = page.getByRole('textbox', { name: 'E-mail' });
  await email.pressSequentially('info@bücher.example');
  await expect(email).toHaveValue('info@bücher.example');
  await button(page, 'Send code').click();
  await expect.poll(() => plaza.lastCodeFor('info@xn--bcher-kva.example')).toMatch(/^\d{6}$/);
});
