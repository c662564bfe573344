import { expect, test } from './support/fixtures';
import { loseNextReply } from './support/network';
import { button, field, sheet, unfold } from './support/phone';

const newer = (page) => page.getByRole('definition');

test('a stale app edit and a draft over a newer post show what is newer, and can then be saved', async ({
  plaza,
  open,
}) => {
  const owner = await plaza.publisher();
  const { applicationId } = await plaza.app({ title: 'Weather' }, owner);
  const { id } = await owner.createPost({ title: 'Spring' });
  const page = await open('phone', plaza.url, owner);

  await page.goto(`/My/develop?app=${applicationId}`);
  await field(page, 'Title').fill('Weather Pro');
  await (await plaza.admin()).adminUpdateApp({ applicationId, title: 'Forecast', summary: 'By ops' });
  await button(page, 'Save').click();
  await expect(newer(page)).toHaveText(['Forecast', 'By ops']);
  await expect(field(page, 'Title')).toHaveValue('Weather Pro');
  expect((await owner.getMyApp({ applicationId })).title).toBe('Forecast');
  await button(page, 'Save mine anyway').click();
  await expect(page.getByText('Saved')).toBeVisible();
  expect(await owner.getMyApp({ applicationId })).toMatchObject({ title: 'Weather Pro', summary: 'By ops' });

  await page.goto(`/UserContent?id=${id}`);
  await field(page, 'Title').fill('Summer');
  await owner.updatePost({ id, title: 'Autumn' });
  await page.reload();
  await expect(newer(page)).toHaveText(['Autumn']);
  await expect(newer(page)).toBeInViewport();
  await button(page, 'Save mine anyway').click();
  await expect(page.getByRole('heading', { name: 'Summer' })).toBeVisible();
});

test('saving again after a lost reply is no conflict, and keeps what changed since', async ({
  plaza,
  open,
}) => {
  const owner = await plaza.publisher();
  const { applicationId } = await plaza.app({ title: 'Weather' }, owner);
  const page = await open('phone', plaza.url, owner);
  await page.goto(`/My/develop?app=${applicationId}`);
  await field(page, 'Title').fill('Weather Pro ');
  await field(page, 'Link').fill('pro.example');
  await unfold(page, 'Platforms');
  await field(page, 'Tags').fill('rain，sun,rain');

  // The page cannot learn that its save arrived, so its retry names the old version.
  const path = `/Publisher/my/apps/${applicationId}`;
  let isCut = true;
  await page.route(`**/api${path}`, (route) => (isCut ? route.abort() : route.fallback()));
  await loseNextReply(page, path);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server');
  await field(page, 'Title').fill('Weather');
  await page.route(`**/api${path}`, (route) => {
    if (route.request().method() !== 'GET') isCut = false;
    return route.fallback();
  });
  await button(page, 'Save').click();

  await expect(page.getByText('Saved')).toBeVisible();
  expect(await page.getByText('Someone changed').count()).toBe(0);
  expect(await owner.getMyApp({ applicationId })).toMatchObject({
    title: 'Weather',
    link: 'https://pro.example',
    tags: ['rain', 'sun'],
  });
});

test('an edited review is marked and loses its votes, and a reply to it may be stale or held', async ({
  plaza,
  open,
}) => {
  const [owner, ann, admin] = [await plaza.publisher(), await plaza.user('Ann'), await plaza.admin()];
  const rate = (rating, comment) => ann.ratePublisher({ id: owner.publisherId, rating, comment });
  const { id } = await rate(5, 'Superb');
  await owner.replyToRating({ id, reply: 'Thank you' });
  await owner.voteHelpful({ id, isHelpful: true });
  const page = await open('phone', plaza.url, owner);
  const review = page.getByRole('article');
  await page.goto('/My/message-detail?type=rating');
  await expect(button(page, 'Helpful 1')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Edit the reply').click();
  await field(sheet(page), 'Reply').fill('We hear you');
  await rate(1, 'Awful');
  await (await plaza.user()).voteHelpful({ id, isHelpful: true });
  await button(page, 'Save').click();
  await expect(sheet(page)).toContainText(/Its author has changed this review.*Awful/);
  await expect(review).toContainText(/Edited.*Awful.*to an earlier version Thank you/);
  await button(page, 'Save mine anyway').click();
  await expect(review).toContainText('Reply from the publisher We hear you');
  await expect(button(page, 'Helpful 1')).toHaveAttribute('aria-pressed', 'false');

  await admin.moderateItem({
    targetType: 'comment',
    targetId: (
      await owner.createComment({ targetType: 'publisher', targetId: owner.publisherId, content: 'Go away' })
    ).id,
    moderation: 'removed',
    reason: 'Rude',
  });
  await button(page, 'Edit the reply').click();
  await field(sheet(page), 'Reply').fill('Go away');
  await button(page, 'Save').click();
  await expect(review).toContainText(/Your reply is held for review.*Go away/);
  await page.reload();
  await button(page, 'Edit the reply').click();
  await expect(field(sheet(page), 'Reply')).toHaveValue('Go away');
});
