import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { servePlaza } from '../server/src/test-support/process';
import { signInToDemo } from './support/console';
import { expect, temporaryFolder, test } from './support/fixtures';
import { link, region } from './support/phone';

const root = join(import.meta.dirname, '..');

test('the packed tarball installs outside the checkout, and its demo serves both clients', async ({
  open,
}) => {
  test.slow();
  const folder = temporaryFolder();
  const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();
  const tarball = run('npm', ['pack', '--silent', '--pack-destination', folder], root);
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', [
    'install',
    '--prefix',
    folder,
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    join(folder, tarball),
  ]);

  const program = join(folder, 'node_modules', '.bin', 'plaza');
  expect(run(program, ['--version'])).toBe(
    JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version,
  );
  const server = await servePlaza(program, { PLAZA_DATA_DIR: join(folder, 'data') }, ['--demo']);
  try {
    const phone = await open('phone', server.url);
    await phone.goto('/');
    await expect(link(region(phone, 'All apps'), 'Margin Reader')).toBeVisible();
    await signInToDemo(await open('desk', server.url), 'admin');
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
