import { setFlagsFromString } from 'node:v8';
import { staffRoles } from '@plaza/shared-api';
import { Option, program } from 'commander';
import { version } from '../../../package.json';
import { openSite } from '../open-site';
import { runWorker, WORKER_COMMAND } from '../operations/imports/worker';
import { isLockConflict, isOutage } from '../platform/database/faults';
import { OperatorError } from '../platform/operator-error';
import { Refusal } from '../platform/refusal';
import { serve } from './serve';
import { addCorrection, exportCommand, importCommand, readCategoryName } from './sheets';
import { addStaffCommand, resetPasswordCommand, resetSecondFactorCommand } from './staff';
import { backupCommand, checkCommand, restoreCommand } from './upkeep';

/** An import keeps little but discards much, and by default V8 lets the heap grow to four times what is kept. */
const collectGarbageEarly = (): void => setFlagsFromString('--heap-growing-percent=50');

const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from standard input; otherwise one is generated',
] as const;

program
  .name('plaza')
  .description(
    'A self-hosted directory of apps and their publishers. Settings come from the environment or ./.env.',
  )
  .version(version);

program
  .command('serve')
  .description('migrate, then serve the API, the mobile client and the console')
  .option('--demo', 'serve sample data from a separate folder, with sign-in codes shown on screen')
  .option('--host <address>', 'where to listen, in place of PLAZA_HOST')
  .option('--port <number>', 'where to listen, in place of PORT')
  .action(serve);

program
  .command('import <path>')
  .description('add or update apps from a sheet, JSON, YAML, bookmarks, Markdown, or a folder or zip of them')
  .option('--dry-run', 'report what would happen, and write nothing')
  .option('--json', 'print the report as JSON')
  .option('--skip-invalid', 'write the valid rows even if others have errors')
  .option(
    '--map <theirs=ours>',
    'say what a field is, or with "theirs=" ignore it; may be repeated',
    addCorrection,
  )
  .option('--category <name>', 'for rows that have neither a category nor a tag', readCategoryName)
  .option('--keep-owned', 'leave alone the apps whose publisher has an owner')
  .hook('preAction', collectGarbageEarly)
  .action(importCommand);

program.command('export <file>').description('write all apps to a .csv or .xlsx file').action(exportCommand);
program
  .command('backup <file>')
  .description('write the whole site, images included, to one file')
  .action(backupCommand);
program.command('restore <file>').description('fill an empty site from a backup').action(restoreCommand);

const staff = program.command('staff').description('manage staff accounts');
staff
  .command('add <username>')
  .description('add a staff account')
  .addOption(new Option('--role <role>', 'what the account may do').choices(staffRoles).default('admin'))
  .option(...PASSWORD_STDIN)
  .action(addStaffCommand);
staff
  .command('reset-password <username>')
  .description('set a new password')
  .option(...PASSWORD_STDIN)
  .action(resetPasswordCommand);
staff
  .command('reset-second-factor <username>')
  .description('remove a lost authenticator and its recovery codes')
  .action(resetSecondFactorCommand);

program
  .command('check')
  .description('verify the settings, database, counts, search index and media')
  .option('--send-to <contact>', 'also send a test code to this phone number or e-mail address')
  .option('--repair', 'first work the counts and the search index out again')
  .action(checkCommand);

program
  .command(WORKER_COMMAND, { hidden: true })
  .hook('preAction', collectGarbageEarly)
  .action(() => runWorker(openSite));

program.parseAsync().catch((error: unknown) => {
  const isOperators =
    error instanceof OperatorError ||
    error instanceof Refusal ||
    isOutage(error) ||
    isLockConflict(error) ||
    (error as NodeJS.ErrnoException).syscall;
  console.error(isOperators ? `plaza: ${(error as Error).message}` : error);
  process.exit(1);
});
