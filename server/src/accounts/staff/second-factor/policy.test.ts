import { calls } from '@plaza/shared-api';
import { expect, test } from 'vitest';
import { enrol, STEP } from '../../../test-support/authenticator';
import { PASSWORD } from '../../../test-support/cast';
import { productCalls, sendCall } from '../../../test-support/contract-calls';
import { column, outcome, startSite } from '../../../test-support/site';

async function startRequiring() {
  const plaza = await startSite();
  const [admin, colleague] = [await plaza.admin(), await plaza.staff('admin', 'colleague')];
  const { code } = await enrol(plaza, admin);
  await admin.updateStaffPolicy({ requiresSecondFactor: true });
  return { plaza, admin, colleague, code };
}

test('an admin who has no factor cannot require one', async () => {
  const admin = await (await startSite()).admin();
  expect(await outcome(admin.updateStaffPolicy({ requiresSecondFactor: true }))).toBe('CONFLICT');
  expect(await admin.getStaffPolicy()).toEqual({ requiresSecondFactor: false });
});

test('once it is required, an account without one signs in with its password and can only enrol', async () => {
  const { plaza, colleague } = await startRequiring();
  expect(await outcome(colleague.getWaiting())).toBe('ENROLMENT_REQUIRED');
  expect(await colleague.staffSignIn({ username: 'colleague', password: PASSWORD })).toMatchObject({
    mustEnrol: true,
  });

  const ids = { id: 1, applicationId: 1, categoryId: 1, queue: 'case' };
  const isForStaff = (name) => calls[name].who.some((who) => !['any', 'user', 'pub'].includes(who));
  const admitted = [];
  for (const name of productCalls.filter(isForStaff))
    if ((await (await sendCall(colleague, name, ids)).json()).code !== 'ENROLMENT_REQUIRED')
      admitted.push(name);
  expect(admitted.sort()).toEqual([
    'confirmEnrolment',
    'getCurrentStaff',
    'getSecondFactor',
    'startEnrolment',
  ]);

  await enrol(plaza, colleague);
  expect(await colleague.getCurrentStaff()).toMatchObject({ mustEnrol: false, hasSecondFactor: true });
  expect(await outcome(colleague.getWaiting())).toBe('OK');
});

test('nobody can remove their factor while it is required, and lifting that takes effect at once', async () => {
  const { admin, colleague, code } = await startRequiring();
  const proof = { password: PASSWORD, code: code(STEP) };
  expect(await outcome(admin.removeSecondFactor(proof))).toBe('CONFLICT');
  await admin.updateStaffPolicy({ requiresSecondFactor: false });
  expect([await outcome(colleague.getWaiting()), await outcome(admin.removeSecondFactor(proof))]).toEqual([
    'OK',
    'OK',
  ]);
  expect(await column(admin.listAuditLog({ targetType: 'staffPolicy' }), 'after')).toEqual([
    { requiresSecondFactor: false },
    { requiresSecondFactor: true },
  ]);
});

test("an admin resets a colleague's factor, which ends their sign-ins, but never their own", async () => {
  const { plaza, admin, colleague } = await startRequiring();
  await enrol(plaza, colleague);
  const namesWith = (hasSecondFactor) => column(admin.listStaff({ hasSecondFactor }), 'username');
  expect(await namesWith(false)).toEqual([]);
  expect(await outcome(admin.resetSecondFactor({ id: admin.staffId }))).toBe('CONFLICT');
  expect(await admin.resetSecondFactor({ id: colleague.staffId })).toMatchObject({ hasSecondFactor: false });
  expect([await namesWith(true), await namesWith(false)]).toEqual([['admin'], ['colleague']]);

  expect(await outcome(colleague.getCurrentStaff())).toBe('NOT_SIGNED_IN');
  await colleague.staffSignIn({ username: 'colleague', password: PASSWORD });
  expect(await colleague.getSecondFactor()).toEqual({
    addedAt: null,
    recoveryCodesLeft: 0,
    isRequired: true,
  });
});

test('a new password from an admin leaves the factor in force', async () => {
  const { plaza, admin, colleague } = await startRequiring();
  await enrol(plaza, colleague);
  const password = 'another long password';
  await admin.updateStaff({ id: colleague.staffId, version: 1, password });
  expect(await outcome(colleague.staffSignIn({ username: 'colleague', password }))).toBe('CODE_REQUIRED');
});
