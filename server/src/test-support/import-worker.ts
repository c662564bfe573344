import { onTestFinished, vi } from 'vitest';
import { importApps } from '../operations/imports/import-apps';
import * as worker from '../operations/imports/worker';

/** A child process takes seconds to compile the source, so only the tests of the bundled program start one. */
export function importWithoutWorker({ site }) {
  const standIn = vi
    .spyOn(worker, 'importInWorker')
    .mockImplementation(async ({ fileKey, options }) =>
      importApps(site, await site.importStorage.get(fileKey), options),
    );
  onTestFinished(() => standIn.mockRestore());
}
