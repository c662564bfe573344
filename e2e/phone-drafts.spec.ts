import { expect, test } from './support/fixtures';
import { loseNextReply } from './support/network';
import { button, field, link, photo, sheet, swapSignIn, unfold, write } from './support/phone';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const restored = (page) => page.getByText('This is a draft from earlier.');
const unanswered = (page) => expect(page.getByRole('alert')).toContainText('Cannot reach the server');

test('every typed text survives a reload, and signing out removes them all', async ({ plaza, open }) => {
  const [owner, other, admin] = [await plaza.publisher(), await plaza.publisher(), await plaza.admin()];
  const [own, others] = [owner, other].map(({ publisherId }) => `/Detail/Publisher/${publisherId}`);
  await other.ratePublisher({ id: owner.publisherId, rating: 4, comment: 'Good' });
  await other.createComment({ targetType: 'publisher', targetId: other.publisherId, content: 'Welcome' });
  const post = await owner.createPost({ title: 'Gone' });
  await admin.moderateItem({
    targetType: 'content',
    targetId: post.id,
    moderation: 'removed',
    reason: 'Spam',
  });
  await plaza.categoryId();
  const page = await open('phone', plaza.url, owner);

  for (const [path, label, opener, group] of [
    ['/UserContent', 'Text'],
    ['/My/develop?app=new', 'Description', undefined, 'Text and images'],
    ['/Account/Develop', 'Description'],
    ['/User/edit', 'Bio'],
    [`/Chat/${other.publisherId}`, 'Write a message…'],
    [`${others}?tab=comments`, 'Write a comment…'],
    [`${others}?tab=comments`, `Reply to ${other.nickname}…`, 'Reply'],
    [`${others}?tab=reviews`, 'Review', '4 stars'],
    [others, 'Details', 'Report'],
    [`${own}?tab=reviews`, 'Reply', 'Reply'],
    ['/My/cases', 'Why should this be reversed?', 'Appeal'],
  ]) {
    await page.goto(path);
    if (opener) await button(page, opener).click();
    if (group) await unfold(page, group);
    await box(page, label).fill(`Unsent at ${path} ${label}`);
    await page.reload();
    if (opener) await button(page, opener).click();
    await expect(box(page, label)).toHaveValue(`Unsent at ${path} ${label}`);
  }

  await page.goto(`${others}?tab=comments`);
  for (const tab of ['Apps', 'Comments']) await button(page, tab).click();
  await expect(box(page, 'Write a comment…')).toHaveValue(/^Unsent/);

  await page.goto('/My/develop?app=new');
  for (const part of [restored(page), button(page, 'Discard the draft')]) await expect(part).toBeInViewport();

  await page.goto('/User/edit');
  await button(page, 'Discard the draft').click();
  await button(sheet(page), 'Delete').click();
  await expect(box(page, 'Bio')).toHaveValue('');
  await box(page, 'Bio').fill('Unsent again');
  await expect(restored(page)).toHaveCount(0);

  await page.goto('/Setting');
  await button(page, 'Sign out').click();
  await button(sheet(page), 'Sign out').click();
  await expect(page).toHaveURL(/Home$/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Unsent');
});

test('a draft outlasts an expired sign-in for its writer, and nobody else sees it', async ({
  plaza,
  open,
}) => {
  const [writer, other] = [await plaza.publisher(), await plaza.publisher()];
  const page = await open('phone', plaza.url, writer);
  await page.goto('/UserContent');
  await box(page, 'Title').fill('Half a post');
  await swapSignIn(page);
  await button(page, 'Publish').click();
  await expect(page.getByText('Welcome back')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Welcome back')).toBeVisible();

  await swapSignIn(page, writer);
  await page.reload();
  await expect(box(page, 'Title')).toHaveValue('Half a post');
  await swapSignIn(page, other);
  await page.reload();
  await expect(box(page, 'Title')).toHaveValue('');
});

test('a review and a chat message outlast an expired sign-in', async ({ plaza, open }) => {
  const [user, { publisherId }] = [await plaza.user(), await plaza.publisher()];
  const page = await open('phone', plaza.url, user);
  await page.goto(`/Detail/Publisher/${publisherId}?tab=reviews`);
  await button(page, '4 stars').click();
  await box(page, 'Review').fill('Half a review');
  await swapSignIn(page);
  await button(page, 'Save my rating').click();
  await expect(sheet(page)).toHaveCount(0);
  await swapSignIn(page, user);
  await page.reload();
  await button(page, '4 stars').click();
  await expect(box(page, 'Review')).toHaveValue('Half a review');

  await page.goto(`/Chat/${publisherId}`);
  await expect(page.getByText('Say hello')).toBeVisible();
  await box(page, 'Write a message…').fill('Still there?');
  await swapSignIn(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Welcome back')).toBeVisible();
  await swapSignIn(page, user);
  await page.reload();
  await expect(page.getByRole('log').getByRole('article')).toHaveText([/Still there\?.*Sent/]);
});

test('an image that was swept from under a draft is marked, and the rest can be published', async ({
  plaza,
  open,
}) => {
  const page = await open('phone', plaza.url, await plaza.publisher());
  await page.goto('/UserContent');
  await box(page, 'Title').fill('Old news');
  await field(page, 'Images').setInputFiles([await photo(), await photo()]);
  await expect(page.locator('main img')).toHaveCount(2);
  await expect(button(page, 'Publish')).toBeEnabled();
  // To the server, a swept upload is one that it never had.
  await page.evaluate(() => {
    const name = Object.keys(localStorage).find((key) => key.endsWith('post.new'));
    localStorage[name] = localStorage[name].replace(/(?<=\/media\/)\w{8}/, '00000000');
  });
  await page.reload();
  await expect(page.getByText('Expired. Add it again')).toHaveCount(1);
  await button(page, 'Remove the image').first().click();
  await button(page, 'Publish').click();
  await expect(page.getByRole('img', { name: 'Image 1 of 1' })).toBeVisible();
});

test('a lost reply, a reload and a double click make one comment, post and app', async ({ plaza, open }) => {
  const owner = await plaza.publisher();
  const target = { targetType: 'publisher', targetId: owner.publisherId };
  await plaza.categoryId();
  const page = await open('phone', plaza.url, owner);
  for (const path of ['/Comment', '/UserContent', '/Publisher/my/apps']) await loseNextReply(page, path);

  await page.goto(`/Detail/Publisher/${owner.publisherId}?tab=comments`);
  await write(page, 'Write a comment…', 'Once');
  await unanswered(page);
  await button(page, 'Send').click();
  await expect(box(page, 'Write a comment…')).toHaveValue('');
  expect((await owner.listComments(target)).total).toBe(1);
  await write(page, 'Write a comment…', 'Once');
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.goto('/UserContent');
  await box(page, 'Title').fill('Once');
  await button(page, 'Publish').click();
  await unanswered(page);
  await page.reload();
  await button(page, 'Publish').click();
  await expect(page).toHaveURL(/Detail\/Content/);
  expect((await owner.listMyPosts()).total).toBe(1);

  await page.goto('/My/develop');
  await link(page, 'Add an app').click();
  await box(page, 'Title').fill('Once');
  await box(page, 'Link').fill('once.example');
  await button(page, 'Save').click();
  await unanswered(page);
  await button(page, 'Save').dblclick();
  await expect(page.getByText('Saved')).toBeVisible();
  expect((await owner.listMyApps()).total).toBe(1);
});

test('a form sends only what changed, so an older tab undoes nothing', async ({ plaza, open }) => {
  const user = await plaza.user('Ann');
  const page = await open('phone', plaza.url, user);
  await page.goto('/User/edit');
  await expect(box(page, 'Nickname')).toHaveValue('Ann');
  await user.updateProfile({ nickname: 'Annie' });
  await field(page, 'Avatar').setInputFiles(await photo());
  await button(page, 'Save').click();
  await expect(page.getByText('Saved')).toBeVisible();
  expect(await user.getProfile()).toMatchObject({
    nickname: 'Annie',
    avatarUrl: expect.stringContaining('/media/'),
  });
});
