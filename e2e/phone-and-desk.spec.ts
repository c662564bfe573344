import { picture } from '../server/src/test-support/cast';
import { decideCase, importFile, moveCategory, scheduleBanner } from './support/console';
import { expect, test } from './support/fixtures';
import { button, field, gotoLive, link, region, sheet } from './support/phone';

async function appeal(page, words) {
  await button(page, 'Appeal').click();
  await field(sheet(page), 'Why should this be reversed?').fill(words);
  await button(page, 'Send the appeal').click();
  await expect(page.getByRole('article')).toContainText('Waiting');
}

test('a report leads to a removal, two notices, an appeal and a restoration', async ({ plaza, open }) => {
  const [author, reporter, moderator] = [
    await plaza.user('Crow'),
    await plaza.user('Lark'),
    await plaza.staff('moderator'),
  ];
  const { applicationId } = await plaza.app();
  await author.createComment({
    targetType: 'app',
    targetId: applicationId,
    content: 'Only a fool would use this',
  });
  const [authors, reporters, desk] = [
    await open('phone', plaza.url, author),
    await open('phone', plaza.url, reporter),
    await open('desk', plaza.url, moderator),
  ];
  async function expectCounts({ comments, reports, appeals }) {
    await reporters.goto(`/Detail/App/${applicationId}`);
    await expect(reporters.getByRole('heading', { name: /^Comments/ })).toHaveText(
      comments ? `Comments ${comments}` : 'Comments',
    );
    await expect(reporters.getByRole('article')).toHaveCount(comments);
    expect(await moderator.getWaiting()).toMatchObject({
      report: { count: reports },
      appeal: { count: appeals },
    });
  }

  await expectCounts({ comments: 1, reports: 0, appeals: 0 });
  await button(reporters.getByRole('article'), 'Report').click();
  await field(sheet(reporters), 'Abuse').check();
  await button(reporters, 'Send the report').click();
  await expect(reporters.getByText('Report received.')).toBeVisible();
  await expectCounts({ comments: 1, reports: 1, appeals: 0 });

  await decideCase(desk, 'reports', 'Remove', 'Be kind');
  await expectCounts({ comments: 0, reports: 0, appeals: 0 });
  await reporters.goto('/MyList/Msg');
  await expect(link(reporters, /Your report was reviewed.*we took action/)).toBeVisible();
  await authors.goto('/MyList/Msg');
  await link(authors, /Your comment was removed.*Be kind/).click();
  await link(authors, 'Take a look').click();
  await appeal(authors, 'I meant myself');
  await expectCounts({ comments: 0, reports: 0, appeals: 1 });

  await decideCase(desk, 'appeals', 'Grant');
  await expect(authors.getByRole('article')).toContainText('Granted');
  await expectCounts({ comments: 1, reports: 0, appeals: 0 });
});

test("a suspended user's open page loses access at once, and they can appeal and read the outcome", async ({
  plaza,
  open,
}) => {
  const [user, moderator] = [await plaza.user(), await plaza.staff('moderator')];
  const page = await open('phone', plaza.url, user);
  await gotoLive(page, '/Chat/list');

  await moderator.setUserStatus({ userId: user.userId, status: 'suspended', reason: 'Spam' });

  await expect(page.getByText('Your account is suspended', { exact: true })).toBeVisible();
  await link(page, 'See it and appeal').click();
  await appeal(page, 'It was not me');
  await decideCase(await open('desk', plaza.url, moderator), 'appeals', 'Deny', 'It was your account');
  await page.reload();
  await expect(page.getByRole('article')).toContainText(/Denied.*It was your account/);
  await expect(button(page, 'Appeal')).toHaveCount(0);
});

test('the phone shows an import, a new category order and a scheduled banner', async ({ plaza, open }) => {
  const [desk, phone] = [
    await open('desk', plaza.url, await plaza.staff('ops')),
    await open('phone', plaza.url),
  ];
  const chips = phone.getByRole('group', { name: 'Categories' }).getByRole('button');

  await importFile(
    desk,
    'apps.csv',
    '名称;链接;分类\r\nChess;chess.example;Games\r\nRadio;radio.example;Music\r\n',
  );
  await phone.goto('/Home');
  await expect(link(region(phone, 'All apps'), /^(Chess|Radio)/)).toHaveCount(2);
  await expect(chips).toHaveText(['All', 'Games', 'Music']);

  await moveCategory(desk, 'Music', 'up');
  const image = await picture().png().toBuffer();
  await scheduleBanner(desk, {
    title: 'On now',
    image,
    link: '/Home/find',
    startsAt: new Date().toLocaleDateString('sv'),
    endsAt: '2099-01-01T09:00',
  });
  await scheduleBanner(desk, { title: 'Not yet', image, startsAt: '2098-01-01T09:00' });
  await phone.reload();
  await expect(chips).toHaveText(['All', 'Music', 'Games']);
  await expect(phone.getByRole('region', { name: 'Highlights' })).toHaveText('On now');

  const admin = await plaza.admin();
  const counts = async () => (await admin.adminListBanners({ keyword: 'On now' })).data[0];
  await expect.poll(counts).toMatchObject({ viewCount: 1 });
  await link(phone, 'On now').click();
  await expect(phone).toHaveURL(/Home\/find/);
  await expect.poll(counts).toMatchObject({ clickCount: 1 });
});
