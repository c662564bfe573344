import { existsSync, readFileSync } from 'node:fs';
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
const country = z
  .string()
  .toUpperCase()
  .refine(isSupportedCountry, 'must be a two-letter country code such as CN')
  .transform((code) => code as CountryCode);
const proxyAddress = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  'must list IP addresses or CIDR ranges',
);
const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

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
  PLAZA_PHONE_REGION: country.default('CN'),
  PLAZA_SMS_COUNTRIES: listOf(country).default([]),
  PLAZA_PUBLIC_URL: origin.optional(),
  PLAZA_ALLOWED_ORIGINS: listOf(origin).default([]),
  PLAZA_TRUSTED_PROXIES: listOf(proxyAddress).default([]),
  PLAZA_MEDIA_BASE: webAddress.transform((address) => address.replace(/\/+$/, '')).default(''),
  PLAZA_RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  PLAZA_ADDRESS_CALLS_PER_MINUTE: wholeNumber(1, 1e9).default(1200),
  PLAZA_USER_WRITES_PER_MINUTE: wholeNumber(1, 1e9).default(120),
  PLAZA_ADDRESS_CODES_PER_HOUR: wholeNumber(1, 1e9).default(30),
  PLAZA_SITE_CODES_PER_DAY: wholeNumber(1, 1e9).default(2000),
  PLAZA_LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(', ')}`).default('info'),
});

const settings = variables.transform((env) => ({
  port: env.PORT,
  host: env.PLAZA_HOST,
  dataDir: resolve(env.PLAZA_DATA_DIR),
  databaseUrl: env.PLAZA_DATABASE_URL,
  firstAdmin: { username: env.PLAZA_ADMIN_USERNAME, password: env.PLAZA_ADMIN_PASSWORD },
  codeWebhookUrl: env.PLAZA_CODE_WEBHOOK_URL,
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
