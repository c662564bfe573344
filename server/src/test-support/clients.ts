import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './store';

/**
 * Stands in for the two built clients, beside a file that must never be served.
 * `renderPage` is written out as source, so it can use nothing from around it.
 */
export function fakeClients(renderPage = async ({ shell }) => ({ status: 200, html: shell })) {
  const root = temporaryFolder();
  writeFileSync(join(root, 'secret.txt'), 'top secret');
  const folders = { mobile: join(root, 'mobile'), admin: join(root, 'admin') };
  for (const [name, folder] of Object.entries(folders)) {
    mkdirSync(join(folder, 'assets'), { recursive: true });
    writeFileSync(join(folder, 'index.html'), `<head><title>Plaza</title></head><body>${name}</body>`);
    writeFileSync(join(folder, 'assets', 'main-1a2b.js'), '');
  }
  mkdirSync(join(folders.mobile, 'renderer'));
  writeFileSync(join(folders.mobile, 'renderer', 'index.mjs'), `export const renderPage = ${renderPage};`);
  return folders;
}
