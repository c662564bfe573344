import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { enrol } from '../test-support/authenticator';
import { PASSWORD } from '../test-support/cast';
import { startReceiver } from '../test-support/ports';
import { runCommand } from '../test-support/program';
import { outcome, startSite } from '../test-support/site';
import { createStore, temporaryFolder } from '../test-support/store';

function fileWith(content) {
  const file = join(temporaryFolder(), 'apps.csv');
  writeFileSync(file, content);
  return file;
}

test('--help names every command, --version gives a version, and a wrong setting is named without a stack', async () => {
  const [help, version, wrong] = await Promise.all([
    runCommand(['--help'], {}),
    runCommand(['--version'], {}),
    runCommand(['serve'], { PORT: 'eighty' }),
  ]);
  expect([...help.stdout.matchAll(/^ {2}([a-z]+)/gm)].map((match) => match[1])).toEqual([
    'serve',
    'import',
    'export',
    'backup',
    'restore',
    'staff',
    'check',
    'help',
  ]);
  expect(version.stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(wrong).toEqual({
    status: 1,
    stdout: '',
    stderr: 'plaza: PORT must be a whole number from 0 to 65535.\n',
  });
});

test('import takes a folder, a corrected field and a category, and can leave owned apps alone', async () => {
  const plaza = await startSite();
  await plaza.app(
    { title: 'Mine', link: 'https://mine.example', summary: 'My words' },
    await plaza.publisher(),
  );
  const folder = dirname(
    fileWith('title,link,pitch\nMine,mine.example,Their words\nNew,new.example,A pitch\n'),
  );
  const flags = ['--map', 'pitch=summary', '--category', 'Fresh', '--keep-owned'];
  expect((await runCommand(['import', folder, ...flags], plaza.variables)).status).toBe(0);
  expect((await plaza.guest().listApps({ sort: 'newest' })).data).toMatchObject([
    { title: 'New', summary: 'A pitch', category: { name: 'Fresh' } },
    { title: 'Mine', summary: 'My words' },
  ]);
});

test('import works beside a running server, writes nothing on an error or a dry run, and reads an export back', async () => {
  const plaza = await startSite();
  const run = async (file, ...flags) => {
    const { status, stdout } = await runCommand(['import', file, '--json', ...flags], plaza.variables);
    return { status, ...JSON.parse(stdout), listed: (await plaza.guest().listApps()).total };
  };
  const file = fileWith('title,link,category\nGood,a.cn,Games\nBad,nowhere,Games\n');
  const huge = fileWith('');
  truncateSync(huge, 101 * 1024 * 1024);
  expect(await Promise.all([run(file), run(file, '--skip-invalid', '--dry-run'), run(huge)])).toMatchObject([
    { status: 1, listed: 0, errors: [{ row: 3, column: 'link', message: expect.any(String) }] },
    { status: 0, listed: 0, created: 1 },
    { status: 1, errors: [{ message: expect.stringContaining('100 MB') }] },
  ]);
  expect(await run(file, '--skip-invalid')).toMatchObject({
    status: 0,
    listed: 1,
    created: 1,
    updated: 0,
    unchanged: 0,
    duplicates: 0,
  });
  const exported = join(temporaryFolder(), 'apps.xlsx');
  await runCommand(['export', exported], plaza.variables);
  expect(await run(exported)).toMatchObject({ status: 0, unchanged: 1 });
});

test('an export of the wrong folder fails, and writes nothing', async () => {
  const file = join(temporaryFolder(), 'apps.csv');
  const { status, stderr } = await runCommand(['export', file], { PLAZA_DATA_DIR: temporaryFolder() });
  expect([status, stderr, existsSync(file)]).toEqual([1, expect.stringContaining('There is no site'), false]);
});

test('backup and restore move a site, and a backup of the wrong folder fails', async () => {
  const source = await startSite();
  await source.app({ imageUrl: await (await source.admin()).upload() });
  const file = join(temporaryFolder(), 'site.backup');
  expect([
    (await runCommand(['backup', file], { PLAZA_DATA_DIR: temporaryFolder() })).status,
    existsSync(file),
  ]).toEqual([1, false]);
  await runCommand(['backup', file], source.variables);
  const store = await createStore({ isMigrated: false });
  expect(await runCommand(['restore', file], store)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 images'),
  });
  expect(await (await startSite(store)).dump()).toEqual(await source.dump());
});

test('staff can be added and given a new password without the console', async () => {
  const plaza = await startSite();
  const clerk = plaza.guest();
  const { stdout } = await runCommand(['staff', 'add', 'clerk', '--role', 'ops'], plaza.variables);
  expect(
    await clerk.staffSignIn({ username: 'clerk', password: /now\): (\S+)/.exec(stdout)[1] }),
  ).toMatchObject({ role: 'ops' });
  await runCommand(
    ['staff', 'reset-password', 'clerk', '--password-stdin'],
    plaza.variables,
    `${PASSWORD}\n`,
  );
  expect([
    await outcome(clerk.getCurrentStaff()),
    await outcome(clerk.staffSignIn({ username: 'clerk', password: PASSWORD })),
  ]).toEqual(['NOT_SIGNED_IN', 'OK']);
});

test('the only admin gets back in after losing the second factor', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  await enrol(plaza, admin);
  const reset = (name) => runCommand(['staff', 'reset-second-factor', name], plaza.variables);
  expect(await Promise.all([reset('nobody'), reset('Admin')])).toMatchObject([
    { status: 1, stderr: 'plaza: There is no staff account named nobody.\n' },
    { status: 0 },
  ]);
  expect(await outcome(admin.getCurrentStaff())).toBe('NOT_SIGNED_IN');
  await admin.staffSignIn({ username: 'admin', password: PASSWORD });
  expect((await admin.listAuditLog({ deed: 'resetFactor' })).data).toMatchObject([
    { staffId: null, targetName: 'admin' },
  ]);
});

test('check names a wrong count, a lost search row and a missing image; it repairs, and tries the sender', async ({
  onTestFinished,
}) => {
  const plaza = await startSite();
  const imageUrl = await (await plaza.admin()).upload();
  await plaza.app({ imageUrl });
  const image = join(plaza.variables.PLAZA_DATA_DIR, imageUrl);
  const bytes = readFileSync(image);
  await plaza.query('update apps set "commentCount" = 7');
  await plaza.query('delete from "appSearch"');
  rmSync(image);
  const faulty = await runCommand(['check'], plaza.variables);
  expect([faulty.status, faulty.stdout.match(/^FAULT {2}[^:]+/gm)]).toEqual([
    1,
    ['FAULT  counts', 'FAULT  search index', 'FAULT  media'],
  ]);

  writeFileSync(image, bytes);
  const webhook = await startReceiver();
  onTestFinished(webhook.close);
  expect(
    await runCommand(['check', '--repair', '--send-to', 'ada@example.com'], {
      ...plaza.variables,
      PLAZA_CODE_WEBHOOK_URL: webhook.url,
    }),
  ).toMatchObject({ status: 0 });
  expect(webhook.requests).toHaveLength(1);
});
