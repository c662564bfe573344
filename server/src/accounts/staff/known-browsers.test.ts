import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/time';
import { enrol, STEP } from '../../test-support/authenticator';
import { PASSWORD } from '../../test-support/cast';
import { sendCall } from '../../test-support/contract-calls';
import { outcome, outcomes, startSite, times } from '../../test-support/site';

const right = { username: 'admin', password: PASSWORD };
const wrong = { ...right, password: 'wrong' };

const guessFiveTimes = (agent, input = wrong) => outcomes(times(5, () => agent.staffSignIn(input)));

/** A hundred wrong passwords from as many addresses. */
async function besiege(makeGuesser, input = wrong) {
  for (let host = 1; host <= 100; host++)
    await sendCall(makeGuesser(host), 'staffSignIn', input, { 'x-forwarded-for': `192.0.2.${host}` });
}

test("strangers' guesses stop new browsers, but not one that has signed in before and out again", async () => {
  const plaza = await startSite({ PLAZA_TRUSTED_PROXIES: '127.0.0.1' });
  const [known, signedIn] = [plaza.guest(), await plaza.admin()];
  await known.staffSignIn(right);
  await known.staffSignOut();
  await besiege(plaza.guest);
  expect(await outcome(plaza.guest().staffSignIn(right))).toBe('RATE_LIMITED');
  expect(await outcome(known.staffSignIn(right))).toBe('OK');

  const password = 'another long password';
  expect(await outcome(signedIn.changeOwnPassword({ currentPassword: PASSWORD, password }))).toBe('OK');
  expect(await outcome(known.staffSignIn({ ...right, password }))).toBe('OK');
});

test("a known browser's own guesses are slowed, and cost nobody else anything", async () => {
  const plaza = await startSite();
  const [one, other] = [await plaza.admin(), plaza.guest()];
  await other.staffSignIn(right);
  await guessFiveTimes(one);
  expect(await outcome(one.staffSignIn(right))).toBe('RATE_LIMITED');
  expect(await outcomes([other.staffSignIn(right), plaza.guest().staffSignIn(right)])).toEqual(['OK', 'OK']);
  plaza.advance(MINUTE);
  expect(await outcome(one.staffSignIn(right))).toBe('OK');
});

test("the cookie is HttpOnly and lasts a year, and a forged, expired or colleague's one counts for nothing", async () => {
  const plaza = await startSite();
  const [, line] = (await sendCall(plaza.guest(), 'staffSignIn', right)).headers.getSetCookie();
  expect(line.split('; ')).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Lax', 'Max-Age=31536000']));
  const [name, expired] = line.split(';')[0].split('=');
  plaza.advance(365 * DAY);
  const [admin, colleague] = [await plaza.admin(), await plaza.staff('ops')];
  const signInWith = (token) => {
    const browser = plaza.guest();
    browser.cookies.set(name, token);
    return outcome(browser.staffSignIn(right));
  };

  await guessFiveTimes(plaza.guest());
  const real = admin.cookies.get(name);
  for (const token of [
    expired,
    `x${real}`,
    'nonsense',
    colleague.cookies.get(`plaza_browser_${colleague.staffId}`),
  ])
    expect(await signInWith(token), token).toBe('RATE_LIMITED');
  expect(await signInWith(real)).toBe('OK');
});

test('colleagues who share a browser are both known there', async () => {
  const plaza = await startSite();
  const browser = await plaza.staff('ops', 'clerk');
  await browser.staffSignIn(right);
  for (const username of ['clerk', 'admin']) {
    await guessFiveTimes(plaza.guest(), { ...wrong, username });
    expect(await outcome(browser.staffSignIn({ ...right, username }))).toBe('OK');
  }
});

test('cookies collected under an old password share one limit, which leaves the owner alone', async () => {
  const plaza = await startSite();
  const [owner, thieves] = [await plaza.admin(), times(21, plaza.guest)];
  for (const thief of thieves) await thief.staffSignIn(right);
  const password = 'another long password';
  await owner.changeOwnPassword({ currentPassword: PASSWORD, password });
  await besiege((host) => thieves[host % 20]);
  expect(await outcome(thieves[20].staffSignIn(wrong))).toBe('RATE_LIMITED');
  expect(await outcome(owner.staffSignIn({ ...right, password }))).toBe('OK');
});

test('a typed name cannot spend the allowance of another', async () => {
  const plaza = await startSite({ PLAZA_TRUSTED_PROXIES: '127.0.0.1' });
  await besiege(plaza.guest, { ...wrong, username: 'admin from 127.0.0.1' });
  expect(await outcome(plaza.guest().staffSignIn(right))).toBe('OK');
});

test('someone who has the password cannot lock a known browser out by guessing codes', async () => {
  const plaza = await startSite();
  const [owner, thief] = [await plaza.admin(), plaza.guest()];
  await thief.staffSignIn(right);
  const { code } = await enrol(plaza, owner);
  await owner.staffSignOut();
  for (const guesser of [thief, plaza.guest()]) {
    await guessFiveTimes(guesser, { ...right, code: 'wrong' });
    expect(await outcome(guesser.staffSignIn({ ...right, code: code(STEP) }))).toBe('RATE_LIMITED');
  }
  expect(await outcome(owner.staffSignIn({ ...right, code: code(STEP) }))).toBe('OK');
});
