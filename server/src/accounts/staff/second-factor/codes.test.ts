import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../platform/time';
import { enrol, STEP } from '../../../test-support/authenticator';
import { expectFaithfulCopy } from '../../../test-support/backups';
import { PASSWORD } from '../../../test-support/cast';
import { sendCall } from '../../../test-support/contract-calls';
import { outcome, startSite, times } from '../../../test-support/site';

const right = { username: 'admin', password: PASSWORD };
const signIn = (plaza, code, rest = {}) => outcome(plaza.guest().staffSignIn({ ...right, code, ...rest }));

async function startEnrolled(variables) {
  const plaza = await startSite(variables);
  const admin = await plaza.admin();
  return { plaza, admin, ...(await enrol(plaza, admin)) };
}

test('a password is enough until the account adds a factor, and then no longer', async () => {
  const plaza = await startSite();
  expect([await signIn(plaza), await signIn(plaza, ''), await signIn(plaza, '123456')]).toEqual([
    'OK',
    'OK',
    'OK',
  ]);
  const { code } = await enrol(plaza, await plaza.admin());
  const script = plaza.guest();
  await expect(script.staffSignIn(right)).rejects.toMatchObject({ status: 401, code: 'CODE_REQUIRED' });
  await expect(script.staffSignIn({ ...right, code: '12345' })).rejects.toMatchObject({
    code: 'WRONG_CODE',
    errors: { code: expect.any(String) },
  });
  expect(script.cookies.size).toBe(0);
  // Without the password, nobody learns that there is a factor, or uses a code up.
  for (const given of [undefined, code(STEP)])
    expect(await signIn(plaza, given, { password: 'wrong' })).toBe('WRONG_PASSWORD');
  expect(await script.staffSignIn({ ...right, code: code(STEP) })).toMatchObject({ hasSecondFactor: true });
});

test('a code works once, within a step of its time, and never after a later one', async () => {
  const { plaza, code } = await startEnrolled();
  expect(await signIn(plaza, code())).toBe('WRONG_CODE');
  plaza.advance(HOUR);
  const results = [];
  for (const steps of [-2, 2, -1, -1, 1, 0]) results.push(await signIn(plaza, code(steps * STEP)));
  expect(results).toEqual(['WRONG_CODE', 'WRONG_CODE', 'OK', 'WRONG_CODE', 'OK', 'WRONG_CODE']);
});

test('a code that reaches two servers at the same moment signs in once', async () => {
  const { plaza, code, recoveryCodes } = await startEnrolled();
  const twin = await startSite(plaza.variables);
  for (const given of [code(STEP), recoveryCodes[0]]) {
    const results = await Promise.all(times(4, (index) => signIn(index % 2 ? twin : plaza, given)));
    expect(results.sort()).toEqual(['OK', ...times(3, () => 'WRONG_CODE')]);
    for (const server of [plaza, twin]) server.advance(MINUTE);
  }
});

test('codes are accepted however they are typed, and a recovery code works once, for its own account', async () => {
  const { plaza, admin, code, recoveryCodes } = await startEnrolled();
  expect(new Set(recoveryCodes).size).toBe(10);
  const fullWidth = (text) =>
    text.replace(/./g, (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0));
  const typings = [
    (text) => text.toLowerCase(),
    (text) => ` ${text.replaceAll('-', '  ')}\n`,
    (text) => text.replaceAll('-', ''),
    (text) => text.replaceAll('O', '0').replaceAll('I', '1').replaceAll('B', '8'),
    fullWidth,
  ];
  for (const [index, type] of typings.entries())
    expect(await signIn(plaza, type(recoveryCodes[index])), type(recoveryCodes[index])).toBe('OK');
  expect(await signIn(plaza, fullWidth(code(STEP)).replace(/^.../, '$& '))).toBe('OK');

  expect(await signIn(plaza, recoveryCodes[0])).toBe('WRONG_CODE');
  const colleague = await enrol(plaza, await plaza.staff('ops'));
  expect(await signIn(plaza, colleague.recoveryCodes[0])).toBe('WRONG_CODE');
  expect(await admin.getSecondFactor()).toMatchObject({ recoveryCodesLeft: 5 });
  expect((await admin.listAuditLog({ deed: 'useRecoveryCode' })).total).toBe(5);
});

test('someone with the password gets 20 guesses a day from all addresses together, and a new password ends the wait', async () => {
  const { plaza, admin, code } = await startEnrolled({ PLAZA_TRUSTED_PROXIES: '127.0.0.1' });
  let host = 0;
  const guess = () =>
    sendCall(
      plaza.guest(),
      'staffSignIn',
      { ...right, code: 'wrong' },
      { 'x-forwarded-for': `192.0.2.${++host}` },
    );
  const judged = [];
  for (const wait of [MINUTE, MINUTE, HOUR, MINUTE, DAY / 2, 0]) {
    judged.push((await Promise.all(times(7, guess))).filter(({ status }) => status !== 429).length);
    plaza.advance(wait);
  }
  expect(judged).toEqual([5, 5, 0, 5, 5, 0]);
  expect(await signIn(plaza, code())).toBe('RATE_LIMITED');

  const password = 'another long password';
  await admin.changeOwnPassword({ currentPassword: PASSWORD, password });
  expect(await signIn(plaza, code(), { password })).toBe('OK');
});

test('a backup carries factors, used codes and the requirement, also into a site whose first admin has a factor', async () => {
  const { plaza, admin, code, recoveryCodes } = await startEnrolled();
  await admin.updateStaffPolicy({ requiresSecondFactor: true });
  await admin.createStaff({ username: 'clerk', password: PASSWORD, role: 'ops' });
  await signIn(plaza, recoveryCodes[0]);
  const { plaza: target } = await startEnrolled();
  await expectFaithfulCopy(plaza, target);

  const results = [];
  for (const given of [undefined, code(), recoveryCodes[0], code(STEP), recoveryCodes[1]])
    results.push(await signIn(target, given));
  expect(results).toEqual(['CODE_REQUIRED', 'WRONG_CODE', 'WRONG_CODE', 'OK', 'OK']);
  expect(await target.guest().staffSignIn({ ...right, username: 'clerk' })).toMatchObject({
    mustEnrol: true,
  });
});
