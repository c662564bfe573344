import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { limits } from '@plaza/shared-api';
import { fields } from '@plaza/shared-api/schemas';
import { type CountryCode, isSupportedCountry } from 'libphonenumber-js';
import { z } from 'zod';
import { OperatorError } from './operator-error';

export type Environment = Readonly<Record<string, string | undefined>>;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[], string> {
  return z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
const origin = webAddress.transform((address) => new URL(address).origin);
const baseAddress = webAddress.transform((address) => address.replace(/\/+$/, ''));
const country = z
  .string()
  .toUpperCase()
  .refine(isSupportedCountry, 'must be a two-letter country code such as CN')
  .transform((code) => code as CountryCode);
const proxyAddress = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  'must list IP addresses or CIDR ranges',
);
const addressRange = z.union([z.cidrv4(), z.cidrv6()], 'must list CIDR ranges such as 10.0.0.0/8');
const nameServer = z
  .string()
  .refine(
    (server) => isIP(server) || isIP(URL.parse(`dns://${server}`)?.hostname.replace(/^\[|]$/g, '') ?? ''),
    'must list IP addresses, each with a port if it is not 53',
  );
const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const variables = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  PLAZA_HOST: z.string().default('127.0.0.1'),
  PLAZA_DATA_DIR: z.string().default('./data'),
  PLAZA_DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a postgres:// address')
    .optional(),
  PLAZA_ADMIN_USERNAME: z
    .string()
    .refine(
      (name) => fields.username.safeParse(name).success,
      `must be up to ${limits.username} letters, digits or . _ @ -`,
    )
    .default('admin'),
  PLAZA_ADMIN_PASSWORD: z
    .string()
    .refine(
      (word) => fields.password.safeParse(word).success,
      `must have ${limits.passwordMin} to ${limits.passwordMax} characters`,
    )
    .optional(),
  PLAZA_CODE_WEBHOOK_URL: webAddress.optional(),
  PLAZA_QUEUE_WEBHOOK_URL: webAddress.optional(),
  PLAZA_QUEUE_ALERT_HOURS: wholeNumber(1, 8760).default(24),
  PLAZA_WEBHOOK_SECRET: z.string().optional(),
  PLAZA_SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' }).optional(),
  PLAZA_SMTP_FROM: z.string().includes('@', 'must hold an e-mail address').optional(),
  PLAZA_ALIBABA_ACCESS_KEY_ID: z.string().optional(),
  PLAZA_ALIBABA_ACCESS_KEY_SECRET: z.string().optional(),
  PLAZA_ALIBABA_SIGN_NAME: z.string().optional(),
  PLAZA_ALIBABA_TEMPLATE_CODE: z.string().optional(),
  PLAZA_ALIBABA_INTERNATIONAL_TEMPLATE_CODE: z.string().optional(),
  PLAZA_ALIBABA_ENDPOINT: origin.default('https://dysmsapi.aliyuncs.com'),
  PLAZA_TWILIO_ACCOUNT_SID: z.string().optional(),
  PLAZA_TWILIO_AUTH_TOKEN: z.string().optional(),
  PLAZA_TWILIO_FROM: z.string().optional(),
  PLAZA_TWILIO_ENDPOINT: origin.default('https://api.twilio.com'),
  PLAZA_S3_URL: baseAddress.optional(),
  PLAZA_S3_ACCESS_KEY_ID: z.string().optional(),
  PLAZA_S3_SECRET_ACCESS_KEY: z.string().optional(),
  PLAZA_S3_REGION: z.string().default('us-east-1'),
  PLAZA_METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  PLAZA_TIME_ZONE: z.string().refine(isTimeZone, 'must be a zone name such as Asia/Shanghai').default('UTC'),
  PLAZA_PHONE_REGION: country.default('CN'),
  PLAZA_SMS_COUNTRIES: listOf(country).default([]),
  PLAZA_PUBLIC_URL: origin.optional(),
  PLAZA_ALLOWED_ORIGINS: listOf(origin).default([]),
  PLAZA_TRUSTED_PROXIES: listOf(proxyAddress).default([]),
  PLAZA_MEDIA_BASE: baseAddress.default(''),
  PLAZA_RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  PLAZA_ADDRESS_CALLS_PER_MINUTE: wholeNumber(1, 1e9).default(1200),
  PLAZA_USER_WRITES_PER_MINUTE: wholeNumber(1, 1e9).default(120),
  PLAZA_ADDRESS_CODES_PER_HOUR: wholeNumber(1, 1e9).default(30),
  PLAZA_SITE_CODES_PER_DAY: wholeNumber(1, 1e9).default(2000),
  PLAZA_USER_STORAGE_MB: wholeNumber(1, 1e9).default(500),
  PLAZA_FETCH: z.enum(['on', 'off'], 'must be on or off').default('on'),
  PLAZA_FETCH_ALLOW: listOf(addressRange).default([]),
  PLAZA_DNS_SERVERS: listOf(nameServer).default([]),
  PLAZA_LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(', ')}`).default('info'),
});

type Variables = z.output<typeof variables>;

/** A service's variables come all together or not at all. */
function service<Key extends string, Rest>(
  env: Variables,
  names: Record<Key, keyof Variables>,
  rest: Rest,
): (Record<Key, string> & Rest) | undefined {
  const entries = Object.entries<keyof Variables>(names);
  const given = entries.find(([, name]) => env[name]);
  const missing = entries.find(([, name]) => !env[name]);
  if (!given) return undefined;
  if (missing) throw new OperatorError(`${missing[1]} must be set, because ${given[1]} is.`);
  return {
    ...(Object.fromEntries(entries.map(([key, name]) => [key, env[name]])) as Record<Key, string>),
    ...rest,
  };
}

const settings = variables.transform((env) => ({
  port: env.PORT,
  host: env.PLAZA_HOST,
  dataDir: resolve(env.PLAZA_DATA_DIR),
  databaseUrl: env.PLAZA_DATABASE_URL,
  firstAdmin: { username: env.PLAZA_ADMIN_USERNAME, password: env.PLAZA_ADMIN_PASSWORD },
  codeWebhookUrl: env.PLAZA_CODE_WEBHOOK_URL,
  queueAlert: service(env, { url: 'PLAZA_QUEUE_WEBHOOK_URL' }, { hours: env.PLAZA_QUEUE_ALERT_HOURS }),
  webhookSecret: env.PLAZA_WEBHOOK_SECRET,
  smtp: service(env, { url: 'PLAZA_SMTP_URL', from: 'PLAZA_SMTP_FROM' }, {}),
  alibaba: service(
    env,
    {
      accessKeyId: 'PLAZA_ALIBABA_ACCESS_KEY_ID',
      accessKeySecret: 'PLAZA_ALIBABA_ACCESS_KEY_SECRET',
      signName: 'PLAZA_ALIBABA_SIGN_NAME',
      templateCode: 'PLAZA_ALIBABA_TEMPLATE_CODE',
    },
    {
      endpoint: env.PLAZA_ALIBABA_ENDPOINT,
      internationalTemplateCode: env.PLAZA_ALIBABA_INTERNATIONAL_TEMPLATE_CODE,
    },
  ),
  twilio: service(
    env,
    {
      accountSid: 'PLAZA_TWILIO_ACCOUNT_SID',
      authToken: 'PLAZA_TWILIO_AUTH_TOKEN',
      from: 'PLAZA_TWILIO_FROM',
    },
    { endpoint: env.PLAZA_TWILIO_ENDPOINT },
  ),
  s3: service(
    env,
    {
      url: 'PLAZA_S3_URL',
      accessKeyId: 'PLAZA_S3_ACCESS_KEY_ID',
      secretAccessKey: 'PLAZA_S3_SECRET_ACCESS_KEY',
    },
    { region: env.PLAZA_S3_REGION },
  ),
  metricsToken: env.PLAZA_METRICS_TOKEN,
  timeZone: env.PLAZA_TIME_ZONE,
  phoneRegion: env.PLAZA_PHONE_REGION,
  smsCountries: env.PLAZA_SMS_COUNTRIES,
  publicUrl: env.PLAZA_PUBLIC_URL,
  allowedOrigins: env.PLAZA_ALLOWED_ORIGINS,
  trustedProxies: env.PLAZA_TRUSTED_PROXIES,
  mediaBase: env.PLAZA_MEDIA_BASE,
  rates:
    env.PLAZA_RATE_LIMITS === 'off'
      ? null
      : {
          addressCallsPerMinute: env.PLAZA_ADDRESS_CALLS_PER_MINUTE,
          userWritesPerMinute: env.PLAZA_USER_WRITES_PER_MINUTE,
          addressCodesPerHour: env.PLAZA_ADDRESS_CODES_PER_HOUR,
          siteCodesPerDay: env.PLAZA_SITE_CODES_PER_DAY,
        },
  userStorageMegabytes: env.PLAZA_USER_STORAGE_MB,
  fetching: {
    isOn: env.PLAZA_FETCH === 'on',
    allowedRanges: env.PLAZA_FETCH_ALLOW,
    nameServers: env.PLAZA_DNS_SERVERS,
  },
  logLevel: env.PLAZA_LOG_LEVEL,
}));

export type Settings = z.output<typeof settings>;

/** The process's variables, over those of `.env` in the working folder. */
export function readEnvironment(): Environment {
  const file = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8').replace(/^\uFEFF/, '')) : {};
  return { ...file, ...process.env };
}

/** An error names the variable but never its value, which may be a secret. An empty variable counts as unset. */
export function parseSettings(environment: Environment): Settings {
  const result = settings.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (result.success) return result.data;
  throw new OperatorError(
    result.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'),
  );
}
