import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './store';

/** Stands in for the two built clients, beside a file that must never be served. */
export function fakeClients() {
  const root = temporaryFolder();
  writeFileSync(join(root, 'secret.txt'), 'top secret');
  const folders = { mobile: join(root, 'mobile'), admin: join(root, 'admin') };
  for (const [name, folder] of Object.entries(folders)) {
    mkdirSync(join(folder, 'assets'), { recursive: true });
    writeFileSync(join(folder, 'index.html'), `<head><title>Plaza</title></head><body>${name}</body>`);
    writeFileSync(join(folder, 'assets', 'main-1a2b.js'), '');
  }
  return folders;
}
