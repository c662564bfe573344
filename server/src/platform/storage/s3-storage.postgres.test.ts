import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { expectFaithfulCopy } from '../../test-support/backups';
import { startSeaweed } from '../../test-support/seaweed';
import { outcome, startSite } from '../../test-support/site';
import { filesIn, temporaryFolder } from '../../test-support/store';

test('servers share media through S3, a backup includes it, and a wrong key or an outage is a 503', async () => {
  const store = await startSeaweed(temporaryFolder());
  onTestFinished(store.stop);
  const one = await startSite(store.variables);
  const other = await startSite({ ...one.variables, PLAZA_DATA_DIR: temporaryFolder() });
  const user = await one.user();
  const { avatarUrl } = await user.updateProfile({ avatarUrl: await user.upload() });

  const resized = await other.guest().request('GET', `${avatarUrl}?x-oss-process=image/resize,w_48`);
  expect((await sharp(await resized.arrayBuffer()).metadata()).width).toBe(48);
  expect(await store.keys()).toEqual(
    expect.arrayContaining([avatarUrl.slice(1), expect.stringContaining('media/resized/')]),
  );
  expect(filesIn(one.variables.PLAZA_DATA_DIR)).toEqual([]);
  await one.expectSound();
  await expectFaithfulCopy(one, await startSite());

  await user.deleteMyAccount();
  expect([await store.keys(), (await other.guest().request('GET', avatarUrl)).status]).toEqual([[], 404]);

  const wrongKey = await startSite({ ...one.variables, PLAZA_S3_SECRET_ACCESS_KEY: 'wrong' });
  expect(await outcome((await wrongKey.admin()).upload())).toBe('UNAVAILABLE');
  expect(wrongKey.logLines.join('')).toContain('SignatureDoesNotMatch');
  await store.stop();
  expect(await outcome((await one.admin()).upload())).toBe('UNAVAILABLE');
}, 180_000);
