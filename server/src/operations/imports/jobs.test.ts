import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../platform/time';
import { eventually } from '../../test-support/events';
import { importWithoutWorker } from '../../test-support/import-worker';
import { startReceiver } from '../../test-support/ports';
import { csvOfApps } from '../../test-support/sheets';
import { startSite } from '../../test-support/site';
import * as worker from './worker';

/** A site whose bucket, like Cloudflare R2, takes one write a second for each key. */
async function startOnSlowBucket() {
  const objects = new Map();
  const refused = [];
  const bucket = await startReceiver(({ method, url, body }) => {
    const stored = objects.get(url);
    if (method === 'GET') return stored ? [200, Buffer.from(stored.body)] : [404, {}];
    if (stored && Date.now() - stored.writtenAt < SECOND) {
      refused.push(JSON.parse(body).state);
      return [429, {}];
    }
    objects.set(url, { body, writtenAt: Date.now() });
    return [200, {}];
  });
  onTestFinished(bucket.close);
  const plaza = await startSite({
    PLAZA_S3_URL: `${bucket.url}/plaza`,
    PLAZA_S3_ACCESS_KEY_ID: 'key',
    PLAZA_S3_SECRET_ACCESS_KEY: 'secret',
  });
  return { plaza, admin: await plaza.admin(), refused };
}

test('an import finishes on a bucket that takes one write a second for each key', async () => {
  const { plaza, admin } = await startOnSlowBucket();
  importWithoutWorker(plaza);
  const { id } = await admin.previewImport({ file: new Blob([csvOfApps(3)]) });
  await plaza.site.background.settled();
  expect(await admin.getImport({ id })).toMatchObject({ state: 'checked' });

  await admin.applyImport({ id });
  await plaza.site.background.settled();
  expect(await admin.getImport({ id })).toMatchObject({ state: 'applied', report: { created: 3 } });
});

test('a long import shows its progress there, without a write that is refused', async () => {
  const { plaza, admin, refused } = await startOnSlowBucket();
  let report: unknown;
  let breakOff: unknown;
  const standIn = vi.spyOn(worker, 'importInWorker').mockImplementation((_, onProgress) => {
    report = onProgress;
    return new Promise((_resolve, reject) => {
      breakOff = reject;
    });
  });
  onTestFinished(() => standIn.mockRestore());
  const { id } = await admin.previewImport({ file: new Blob([csvOfApps(1)]) });
  for (const progress of [0.25, 0.5]) {
    report(progress);
    await eventually(async () => expect(await admin.getImport({ id })).toMatchObject({ progress }));
  }
  expect(refused).toEqual([]);

  breakOff(new Error('The import process ended'));
  await plaza.site.background.settled();
  expect(await admin.getImport({ id })).toMatchObject({ state: 'failed' });
});
