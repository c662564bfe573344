import { URI } from 'otpauth';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../platform/time';
import { codeAt, enrol, STEP } from '../../../test-support/authenticator';
import { PASSWORD } from '../../../test-support/cast';
import { sendCall } from '../../../test-support/contract-calls';
import { outcome, outcomes, startSite, times } from '../../../test-support/site';

const password = PASSWORD;
const signIn = (plaza, code) => outcome(plaza.guest().staffSignIn({ username: 'admin', password, code }));

test('adding a factor needs the password and then a code, and ends only my other sign-ins', async () => {
  const plaza = await startSite({ PLAZA_PUBLIC_URL: 'https://apps.example' });
  const [admin, laptop] = [await plaza.admin(), plaza.guest()];
  await laptop.staffSignIn({ username: 'admin', password });
  expect(await outcome(admin.confirmEnrolment({ code: '123456' }))).toBe('CONFLICT');
  expect(await outcome(admin.startEnrolment({ password: 'wrong' }))).toBe('INVALID_INPUT');
  const { uri } = await admin.startEnrolment({ password });
  expect(URI.parse(uri)).toMatchObject({
    issuer: 'Plaza apps.example',
    label: 'admin',
    digits: 6,
    period: 30,
  });
  expect(await outcome(admin.confirmEnrolment({ code: codeAt(uri, plaza.timeIn(HOUR)) }))).toBe('WRONG_CODE');
  expect([await signIn(plaza), await outcome(laptop.getCurrentStaff())]).toEqual(['OK', 'OK']);

  await admin.confirmEnrolment({ code: codeAt(uri, plaza.timeIn(0)) });
  expect([await signIn(plaza), await outcome(laptop.getCurrentStaff())]).toEqual([
    'CODE_REQUIRED',
    'NOT_SIGNED_IN',
  ]);
  expect(await admin.getSecondFactor()).toEqual({
    addedAt: plaza.timeIn(0),
    recoveryCodesLeft: 10,
    isRequired: false,
  });
});

test('guesses at an unconfirmed secret are slowed, and it expires after an hour', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const { uri } = await admin.startEnrolment({ password });
  const confirm = () => outcome(admin.confirmEnrolment({ code: codeAt(uri, plaza.timeIn(0)) }));
  await outcomes(times(5, () => admin.confirmEnrolment({ code: 'wrong' })));
  expect(await confirm()).toBe('RATE_LIMITED');
  plaza.advance(HOUR);
  expect(await confirm()).toBe('CONFLICT');
});

test('the old factor and its recovery codes work until a new one is confirmed, and not after', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const old = await enrol(plaza, admin);
  const { uri } = await admin.startEnrolment({ password });
  const tryAll = async (recoveryCode) => {
    plaza.advance(MINUTE);
    const results = [];
    for (const code of [undefined, old.code(), recoveryCode, codeAt(uri, plaza.timeIn(0))])
      results.push(await signIn(plaza, code));
    return results;
  };
  expect(await tryAll(old.recoveryCodes[0])).toEqual(['CODE_REQUIRED', 'OK', 'OK', 'WRONG_CODE']);
  await admin.confirmEnrolment({ code: codeAt(uri, plaza.timeIn(0)) });
  expect(await tryAll(old.recoveryCodes[1])).toEqual(['CODE_REQUIRED', 'WRONG_CODE', 'WRONG_CODE', 'OK']);
});

test('a confirmation that is sent twice counts once, and codes that were never seen can be replaced', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const { uri } = await admin.startEnrolment({ password });
  const sent = times(2, () => admin.confirmEnrolment({ code: codeAt(uri, plaza.timeIn(0)) }));
  expect(await outcomes(sent)).toEqual(['CONFLICT', 'OK']);
  const lost = await Promise.any(sent);
  const renewed = await admin.renewRecoveryCodes({ password, code: codeAt(uri, plaza.timeIn(STEP)) });
  expect([await signIn(plaza, lost.recoveryCodes[0]), await signIn(plaza, renewed.recoveryCodes[0])]).toEqual(
    ['WRONG_CODE', 'OK'],
  );
});

test.for(['removeSecondFactor', 'renewRecoveryCodes'])(
  '%s needs both the password and a code, and slows guesses',
  async (name) => {
    const plaza = await startSite();
    const admin = await plaza.admin();
    const { code, recoveryCodes } = await enrol(plaza, admin);
    expect(
      await outcomes([admin[name]({ password }), admin[name]({ password: 'wrong', code: code(STEP) })]),
    ).toEqual(['INVALID_INPUT', 'INVALID_INPUT']);
    const results = [];
    for (const given of [...times(5, () => code()), code(STEP)])
      results.push(await outcome(admin[name]({ password, code: given })));
    expect(results).toEqual([...times(5, () => 'WRONG_CODE'), 'RATE_LIMITED']);
    plaza.advance(MINUTE);
    await admin[name]({ password, code: recoveryCodes[0] });
    expect(await signIn(plaza)).toBe(name === 'removeSecondFactor' ? 'OK' : 'CODE_REQUIRED');
  },
);

test('the secret is kept in one column, and codes nowhere: not in a log, a stored reply or a list', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const keyed = async (name, input) =>
    (await (await sendCall(admin, name, input, { 'idempotency-key': name })).json()).data;
  const { uri } = await keyed('startEnrolment', { password });
  const first = await keyed('confirmEnrolment', { code: codeAt(uri, plaza.timeIn(0)) });
  const second = await keyed('renewRecoveryCodes', { password, code: first.recoveryCodes[0] });
  const signedIn = await keyed('staffSignIn', { username: 'admin', password, code: second.recoveryCodes[0] });

  const tables = await plaza.dump();
  const { factorSecret, browserKey, ...account } = tables.staff[0];
  expect(uri).toContain(`secret=${factorSecret}&`);
  expect(await plaza.query('select * from "storedReplies"')).toEqual([]);
  const replies = [
    signedIn,
    await admin.listStaff(),
    await admin.getCurrentStaff(),
    await admin.getSecondFactor(),
  ];
  const elsewhere = JSON.stringify([{ ...tables, staff: account }, plaza.logLines, replies]);
  const codes = [...first.recoveryCodes, ...second.recoveryCodes];
  for (const secret of [factorSecret, browserKey, ...codes, ...codes.map((code) => code.replaceAll('-', ''))])
    expect(elsewhere).not.toContain(secret);
});
