import { expect, test } from '@playwright/test';
import { picture } from '../../server/src/test-support/cast';
import { approveOpenApplication, openItem, openScreen, rejectOpenApplication, signIn } from './console';
import { button, field, link, proveEmail, unfold } from './phone';

export async function findAsGuest(page) {
  await page.goto('/');
  await page.getByRole('searchbox').fill('tianqi');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Apps 1')).toBeVisible();
  await link(page, '晴雨天气').click();
  await expect(link(page, 'Open · weather.example')).toHaveAttribute('href', 'https://weather.example');
  await expect(link(page, 'Pine Studio')).toBeVisible();
  await expect
    .poll(() =>
      page
        .getByRole('main')
        .locator('img[src*="/media/"]')
        .first()
        .evaluate((icon) => icon.naturalWidth),
    )
    .toBe(64);
}

/** Sign up, apply, be rejected, resubmit, be approved, list an app, and have a guest find it. Gives the publisher's page. */
export async function walkCoreLoop(plaza, open) {
  const [phone, desk, guest] = [
    await open('phone', plaza.url),
    await open('desk', plaza.url),
    await open('phone', plaza.url),
  ];
  await plaza.categoryId();

  await test.step('someone signs up and applies', async () => {
    await phone.goto('/Account/Develop');
    await proveEmail(phone, plaza, 'pine@example.com');
    await button(phone, 'Sign in').click();
    await field(phone, 'Nickname').fill('Pine');
    await phone.getByRole('checkbox').check();
    await button(phone, 'Sign up').click();
    await field(phone, 'Name').fill('Pine Studio');
    await field(phone, 'Summary').fill('Small tools');
    await button(phone, 'Submit for review').click();
    await expect(phone.getByText('You are number 1 in the queue.')).toBeVisible();
  });

  await test.step('a moderator rejects it, and it is mended', async () => {
    await signIn(desk, (await plaza.staff('moderator')).username);
    await openScreen(desk, '/review');
    await expect(openItem(desk)).toContainText('Pine Studio');
    await rejectOpenApplication(desk, 'Please add a website');
    await expect(phone.getByText('Reason: Please add a website')).toBeVisible();
    await field(phone, 'Website').fill('pine.example');
    await button(phone, 'Submit again').click();
    await expect(phone.getByText('Waiting for review')).toBeVisible();
  });

  await test.step('the moderator approves it', async () => {
    await openScreen(desk, '/review');
    await expect(desk.getByRole('main')).toContainText('pine.example');
    await approveOpenApplication(desk);
    await link(phone, 'Developer home').click();
  });

  await test.step('the publisher switches identity and lists an app', async () => {
    await button(phone, 'Switch identity').click();
    await button(phone, 'Switch to developer').click();
    await link(phone, 'Add an app').click();
    await field(phone, 'Title').fill('晴雨天气');
    await field(phone, 'Link').fill('weather.example');
    await unfold(phone, 'Text and images');
    await field(phone, 'Icon').setInputFiles({
      name: 'icon.png',
      mimeType: 'image/png',
      buffer: await picture().png().toBuffer(),
    });
    await button(phone, 'Save').click();
    await expect(link(phone, /^晴雨天气 Likes/)).toBeVisible();
  });

  await test.step('a guest finds it', () => findAsGuest(guest));
  return phone;
}
