import { expect, test } from 'vitest';
import { parseSettings } from './settings';

test('with nothing set, Plaza listens on loopback with its rates on', () => {
  expect(parseSettings({ PLAZA_DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: undefined,
    phoneRegion: 'CN',
    firstAdmin: { username: 'admin' },
    rates: expect.any(Object),
    trustedProxies: [],
  });
});

test.for([
  'PORT',
  'PLAZA_DATABASE_URL',
  'PLAZA_ADMIN_PASSWORD',
  'PLAZA_CODE_WEBHOOK_URL',
  'PLAZA_RATE_LIMITS',
  'PLAZA_PUBLIC_URL',
  'PLAZA_ALLOWED_ORIGINS',
  'PLAZA_TRUSTED_PROXIES',
  'PLAZA_TIME_ZONE',
  'PLAZA_PHONE_REGION',
  'PLAZA_SMS_COUNTRIES',
  'PLAZA_SMTP_URL',
  'PLAZA_METRICS_TOKEN',
  'PLAZA_MEDIA_BASE',
])('a wrong %s is named, and its value is not', (name) => {
  expect(() => parseSettings({ [name]: 'hunter2' })).toThrow(new RegExp(`^${name} must (?!.*hunter2)`, 'is'));
});

test("a service's variables come together", () => {
  expect(() => parseSettings({ PLAZA_S3_URL: 'http://127.0.0.1:1/bucket' })).toThrow(
    'PLAZA_S3_ACCESS_KEY_ID must be set, because PLAZA_S3_URL is.',
  );
});
