import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { claimStore } from '../cli/claim-store';
import { checkStore } from '../cli/store';
import { openSite } from '../open-site';
import { SQLITE_FILE } from '../platform/database/database';
import type { Handlers } from '../platform/http/handler';
import { createLogger } from '../platform/log';
import { OperatorError } from '../platform/operator-error';
import { type Environment, parseSettings, type Settings } from '../platform/settings';
import type { Site } from '../platform/site';
import { isDemoSite } from './mark';
import { createScreenSender, demoRoutes } from './routes';
import { sampleStaff } from './samples/people';
import { seedDemo } from './seed';

/** A list of what counts, so that no later setting can point the demo at real data or a real sender. */
const USED_VARIABLES = [
  'PORT',
  'PLAZA_DATA_DIR',
  'PLAZA_PUBLIC_URL',
  'PLAZA_ALLOWED_ORIGINS',
  'PLAZA_TRUSTED_PROXIES',
  'PLAZA_RATE_LIMITS',
  'PLAZA_FETCH',
  'PLAZA_TIME_ZONE',
  'PLAZA_LOG_LEVEL',
];

/** Fills another folder and renames it, so that an interrupted first start leaves no half-made demo. */
async function createDemoFolder(settings: Settings): Promise<void> {
  console.log('Making the sample data…');
  const partial = `${settings.dataDir}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(dirname(partial), { recursive: true });
  await seedDemo({ ...settings, dataDir: partial });
  await rename(partial, settings.dataDir);
}

export async function openDemo(
  environment: Environment,
  host: string | undefined,
): Promise<{ site: Site; demo: Handlers<'demo'>; notes: string[] }> {
  const base = parseSettings({
    PLAZA_LOG_LEVEL: 'warn',
    ...Object.fromEntries(Object.entries(environment).filter(([name]) => USED_VARIABLES.includes(name))),
    PLAZA_HOST: host,
  });
  const settings = { ...base, dataDir: join(base.dataDir, 'demo') };
  if (!existsSync(join(settings.dataDir, SQLITE_FILE))) await createDemoFolder(settings);

  const sender = createScreenSender();
  const site = openSite(settings, createLogger(settings.logLevel), { codeSender: sender });
  await checkStore(site, []);
  if (!(await isDemoSite(site)))
    throw new OperatorError(
      `The database in ${settings.dataDir} is not marked as a demo, so it was left alone.`,
    );
  await claimStore(site);

  const isLoopback = /^(127\.|::1$|localhost$)/.test(settings.host);
  const notes = [
    'This is a demo with fictional sample data.',
    'On the phone, sign in with any phone number or e-mail address: the code is shown on screen.',
    'In the console, sign in as one of these:',
    ...sampleStaff.map(({ username, password }) => `  ${username.padEnd(10)} ${password}`),
    ...(isLoopback ? [] : ['', `Warning: anyone who can reach ${settings.host} can sign in as anyone here.`]),
  ];
  return { site, demo: demoRoutes(site, sender), notes };
}
