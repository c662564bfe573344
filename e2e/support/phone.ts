import { expect } from '@playwright/test';
import { picture } from '../../server/src/test-support/cast';

/** Every route of the mobile client, with ids that the demo has. */
const phoneRoutes = [
  '/',
  '/Home',
  '/Home?category=1',
  '/Home?platform=android&pricing=free&sort=rating',
  '/Categories',
  '/Collection/1',
  '/Home/find',
  '/Home/find?q=tq',
  '/My',
  '/My/user',
  '/My/develop',
  '/My/develop?app=new',
  '/My/develop?app=:app',
  '/My/develop?app=:app&tab=releases',
  '/My/messages',
  '/My/message-detail?type=follow',
  '/My/message-detail?type=interaction',
  '/My/message-detail?type=rating',
  '/My/like',
  '/My/favorite',
  '/My/footprint',
  '/My/cases',
  '/My/nothing',
  '/Detail/1',
  '/Detail/Content/2',
  '/Detail/App/1',
  '/Detail/App/1?tab=releases',
  '/Detail/Publisher/1',
  '/Detail/Publisher/2?tab=reviews',
  '/User/2',
  '/User/edit',
  '/Chat/list',
  '/Chat/1',
  '/Chat/1?as=publisher',
  '/MyList/Msg',
  '/MyList/Follow',
  '/MyList/Updates',
  '/MyList/UserMsg/:message',
  '/UserContent',
  '/Account/Login',
  '/Account/Register',
  '/Account/Develop',
  '/Setting',
  '/Setting/About',
  '/Setting/PrivacyPolicy',
  '/Setting/UserAgreement',
  '/QrCode?banner=3',
  '/Switch',
  '/Claim?publisher=6',
  '/Suggest',
  '/Suggest?app=1',
  '/My/domains',
  '/Home?verified=true',
  '/Demo',
];

/** Signs a page in on the demo, and gives the routes with the visitor's own ids filled in. */
export async function visitDemoAs(page, as) {
  if (as !== 'guest') await page.request.post('/api/demo/sign-in', { data: { as } });
  const inbox = await (await page.request.get('/api/SystemMessage')).json();
  const apps = await (await page.request.get('/api/Publisher/my/apps')).json();
  return phoneRoutes.map((route) =>
    route.replace(':message', inbox.data?.[0].id ?? 1).replace(':app', apps.data?.[0].applicationId ?? 1),
  );
}

/** Waits until the page has its title, and nothing on it is loading. The gallery shows the placeholder on purpose. */
export async function settled(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText('加载中...')).toHaveCount(page.url().endsWith('/Demo') ? 1 : 0);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (scope, name) => scope.getByRole('link', { name });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const sheet = (page) => page.getByRole('dialog');

/** Opens a folded group of a form, by the start of its title. */
export const unfold = (scope, title) =>
  scope.getByRole('button', { name: new RegExp(`^${title}`), expanded: false }).click();

export async function proveEmail(page, plaza, email) {
  await button(page, 'E-mail').click();
  await page.getByRole('textbox', { name: 'E-mail' }).fill(email);
  await button(page, 'Send code').click();
  await expect(button(page, /^Resend in/)).toBeDisabled();
  await field(page, 'Code').fill(plaza.lastCodeFor(email));
}

export async function write(page, label, words) {
  await page.getByRole('textbox', { name: label }).fill(words);
  await page.keyboard.press('Enter');
}

export const photo = async () => ({
  name: 'photo.png',
  mimeType: 'image/png',
  buffer: await picture().png().toBuffer(),
});

/** Changes the browser's sign-in behind the page's back, as another tab does. Without an agent, the sign-in has expired. */
export async function swapSignIn(page, agent = undefined) {
  const url = new URL(page.url()).origin;
  await page.context().clearCookies();
  await page.context().addCookies([...(agent?.cookies ?? [])].map(([name, value]) => ({ name, value, url })));
}

export const regainFocus = (page) => page.evaluate(() => window.dispatchEvent(new Event('focus')));

/** Opens a page, and waits for the stream that tells it of changes. */
export const gotoLive = (page, path) => Promise.all([page.waitForResponse('**/api/events'), page.goto(path)]);
