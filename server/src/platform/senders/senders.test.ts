import { createHash, createHmac } from 'node:crypto';
import { createRequire } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepHouse } from '../../housekeeping';
import { startMailServer } from '../../test-support/mail-server';
import { startReceiver } from '../../test-support/ports';
import { outcome, startSite } from '../../test-support/site';
import { HOUR } from '../time';

const { default: AlibabaUtil } = createRequire(import.meta.url)('@alicloud/openapi-util');
const withSenders = (variables) => startSite(variables, { usesRealSenders: true });
const phone = '13800138000';

async function startGateway(answer) {
  const gateway = await startReceiver(answer);
  onTestFinished(gateway.close);
  return gateway;
}

const alibabaAt = (url, secret = 'secret') => ({
  PLAZA_ALIBABA_ENDPOINT: url,
  PLAZA_ALIBABA_ACCESS_KEY_ID: 'key',
  PLAZA_ALIBABA_ACCESS_KEY_SECRET: secret,
  PLAZA_ALIBABA_SIGN_NAME: '应用 (广场)*',
  PLAZA_ALIBABA_TEMPLATE_CODE: 'SMS_1',
});
const twilioAt = (url, token = 'token') => ({
  PLAZA_TWILIO_ENDPOINT: url,
  PLAZA_TWILIO_ACCOUNT_SID: 'AC1',
  PLAZA_TWILIO_AUTH_TOKEN: token,
  PLAZA_TWILIO_FROM: '+12025550100',
});
const queryOf = ({ url }) => Object.fromEntries(new URL(url, 'http://127.0.0.1').searchParams);

/** Checks the signature with Alibaba's own library, and like the real gateway refuses inside a 200. */
function likeAlibaba(request) {
  const headers = Object.fromEntries(
    Object.entries(request.headers).filter(([name]) => name === 'host' || name.startsWith('x-acs-')),
  );
  const payload = createHash('sha256').update(request.body).digest('hex');
  const expected = AlibabaUtil.getAuthorization(
    { method: request.method, pathname: '/', query: queryOf(request), headers },
    'ACS3-HMAC-SHA256',
    payload,
    'key',
    'secret',
  );
  return [
    200,
    {
      Code:
        request.headers.authorization === expected && headers['x-acs-action'] === 'SendSms'
          ? 'OK'
          : 'SignatureDoesNotMatch',
    },
  ];
}

const likeTwilio = ({ url, headers }) =>
  url === '/2010-04-01/Accounts/AC1/Messages.json' &&
  headers.authorization === `Basic ${btoa('AC1:token')}` &&
  headers['content-type'] === 'application/x-www-form-urlencoded'
    ? [201, { sid: 'SM1', error_code: null }]
    : [401, { code: 20003 }];

test('the webhook gets the normalised contact and the code, signed with the secret', async () => {
  const webhook = await startGateway();
  const guest = (
    await withSenders({ PLAZA_CODE_WEBHOOK_URL: webhook.url, PLAZA_WEBHOOK_SECRET: 'shared' })
  ).guest();
  await guest.sendCode({ phone });
  const [{ body, headers }] = webhook.requests;
  expect(JSON.parse(body)).toEqual({
    channel: 'sms',
    to: '+8613800138000',
    code: expect.stringMatching(/^\d{6}$/),
  });
  expect(headers['x-plaza-signature']).toBe(
    `sha256=${createHmac('sha256', 'shared').update(`${headers['x-plaza-timestamp']}.${body}`).digest('hex')}`,
  );
});

test('a gateway that fails or never answers is reported, and costs no allowance', async () => {
  const answers = [[500, {}], new Promise(() => {}), [200, {}]];
  const webhook = await startGateway(() => answers.shift());
  const guest = (await withSenders({ PLAZA_CODE_WEBHOOK_URL: webhook.url })).guest();
  expect(await outcome(guest.sendCode({ phone }))).toBe('SEND_FAILED');

  const patience = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(patience.signal);
  onTestFinished(() => timeout.mockRestore());
  const slow = outcome(guest.sendCode({ phone }));
  await vi.waitUntil(() => webhook.requests.length === 2, { timeout: 30_000 });
  patience.abort();
  expect([await slow, await outcome(guest.sendCode({ phone }))]).toEqual(['SEND_FAILED', 'OK']);
});

test('with no sender, codes go to the log', async () => {
  const plaza = await withSenders({});
  await plaza.guest().sendCode({ phone });
  const { code } = plaza.logLines.map((line) => JSON.parse(line)).find(({ msg }) => msg === 'sign-in code');
  expect(await outcome(plaza.guest().signUp({ phone, code, nickname: 'Ada' }))).toBe('OK');
});

test('Alibaba Cloud gets Chinese numbers and Twilio the rest, each in its own form', async () => {
  const [alibaba, twilio] = [await startGateway(likeAlibaba), await startGateway(likeTwilio)];
  const guest = (await withSenders({ ...alibabaAt(alibaba.url), ...twilioAt(twilio.url) })).guest();
  await guest.sendCode({ phone });
  await guest.sendCode({ phone: '+1 202 555 0123' });
  expect(alibaba.requests.map(queryOf)).toEqual([
    {
      PhoneNumbers: '8613800138000',
      SignName: '应用 (广场)*',
      TemplateCode: 'SMS_1',
      TemplateParam: expect.stringMatching(/^\{"code":"\d{6}"\}$/),
    },
  ]);
  expect(twilio.requests.map(({ body }) => Object.fromEntries(new URLSearchParams(body)))).toEqual([
    { To: '+12025550123', From: '+12025550100', Body: expect.stringMatching(/\d{6}/) },
  ]);
  expect((await guest.getSite()).channels).toEqual(['sms']);
  expect(await outcome(guest.sendCode({ email: 'ada@example.com' }))).toBe('INVALID_INPUT');
});

test('with only Alibaba Cloud, a number from another country is an error on the field, and costs nothing', async () => {
  const alibaba = await startGateway(likeAlibaba);
  const plaza = await withSenders(alibabaAt(alibaba.url));
  for (const abroad of ['+1 650 253 0000', '+1 650 253 0000', '+852 5123 4567']) {
    await expect(plaza.guest().sendCode({ phone: abroad })).rejects.toMatchObject({
      status: 400,
      errors: { phone: 'This site does not send text messages to that country. Use another number.' },
    });
  }
  const delivery = { channel: 'sms', to: '+16502530000', code: '000000', language: 'en' };
  await expect(plaza.site.codeSender.send(delivery)).rejects.toThrow('No sender');
  expect(alibaba.requests).toEqual([]);
  expect((await (await plaza.admin()).getDashboard()).codes).toMatchObject({ sent: 0, failedToday: 0 });
});

test('Alibaba Cloud sends abroad under its international template, and without one the webhook does', async () => {
  const [alibaba, webhook] = [await startGateway(likeAlibaba), await startGateway()];
  const both = { ...alibabaAt(alibaba.url), PLAZA_CODE_WEBHOOK_URL: webhook.url };
  const guest = (await withSenders({ ...both, PLAZA_ALIBABA_INTERNATIONAL_TEMPLATE_CODE: 'SMS_2' })).guest();
  await guest.sendCode({ phone });
  await guest.sendCode({ phone: '+1 650 253 0000' });
  await (await withSenders(both)).guest().sendCode({ phone: '+852 5123 4567' });
  expect(alibaba.requests.map(queryOf)).toMatchObject([
    { PhoneNumbers: '8613800138000', TemplateCode: 'SMS_1' },
    { PhoneNumbers: '16502530000', TemplateCode: 'SMS_2' },
  ]);
  expect(webhook.requests.map(({ body }) => JSON.parse(body).to)).toEqual(['+85251234567']);
});

test('a refusal by either gateway is a failed send, even inside a 200 reply', async () => {
  const [alibaba, twilio] = [await startGateway(likeAlibaba), await startGateway(likeTwilio)];
  const plaza = await withSenders({
    ...alibabaAt(alibaba.url, 'hunter2'),
    ...twilioAt(twilio.url, 'hunter2'),
  });
  for (const number of [phone, '+12025550123'])
    expect(await outcome(plaza.guest().sendCode({ phone: number }))).toBe('SEND_FAILED');
  expect(plaza.logLines.join('')).toMatch(/SignatureDoesNotMatch.*20003/s);
  expect(plaza.logLines.join('')).not.toMatch(/hunter2|13800138000|2025550123/);
});

test('codes and review decisions go by e-mail, as plain text', async () => {
  const { mails, variables } = await startMailServer();
  const plaza = await withSenders(variables);
  const [user, email] = [plaza.guest(), 'ada@example.com'];
  await user.sendCode({ email });
  await user.signUp({ email, code: /\d{6}/.exec(mails[0].body)[0], nickname: 'Ada' });
  const application = await user.applyAsPublisher({ name: '<script>x</script>', summary: 'S' });
  await (await plaza.admin()).reviewApplication({
    ...application,
    approved: false,
    reviewNote: 'No\nBcc: other@example.com',
  });
  await plaza.site.background.settled();

  expect(mails.map(({ to }) => to)).toEqual([[email], [email]]);
  expect(mails[1].head).toMatch(/^Content-Type: text\/plain/m);
  expect(mails[1].head).not.toMatch(/script|Bcc|html/);
  expect(mails[1].body).toContain('Reason: No');
});

test('a code reaches a mailbox at a domain that is not ASCII', async () => {
  const { mails, variables } = await startMailServer();
  await (await withSenders(variables)).guest().sendCode({ email: 'info@bücher.example' });
  expect(mails).toMatchObject([{ head: expect.stringContaining('To: info@xn--bcher-kva.example') }]);
});

test('an address that the mail server refuses is a failed send, and stays out of the log', async () => {
  const plaza = await withSenders((await startMailServer()).variables);
  expect(await outcome(plaza.guest().sendCode({ email: 'gone@example.com' }))).toBe('SEND_FAILED');
  expect(plaza.logLines.join('')).toContain('is unknown here');
  expect(plaza.logLines.join('')).not.toContain('gone@');
});

test('staff hear when the queue has waited too long, and again only after as long', async () => {
  const webhook = await startGateway();
  const plaza = await startSite({ PLAZA_QUEUE_WEBHOOK_URL: webhook.url, PLAZA_QUEUE_ALERT_HOURS: '2' });
  await plaza.applicant();
  const alerts = [];
  for (let hour = 1; hour <= 4; hour++) {
    plaza.advance(HOUR);
    await keepHouse(plaza.site);
    alerts.push(webhook.requests.length);
  }
  expect(alerts).toEqual([0, 1, 1, 2]);
  expect(JSON.parse(webhook.requests[0].body)).toMatchObject({
    event: 'queue.late',
    waiting: { application: { count: 1 } },
  });
});
