import { expect, test } from 'vitest';
import { backupDuringWrites, expectFaithfulCopy } from '../../test-support/backups';
import { PASSWORD } from '../../test-support/cast';
import { sendCall } from '../../test-support/contract-calls';
import { startSite } from '../../test-support/site';
import { createStore } from '../../test-support/store';
import { tourOf } from '../../test-support/tour';
import { buildWorld } from '../../test-support/world';
import { restore } from './backup';

const startOn = async (isPostgres) => startSite(await createStore({ isPostgres }));

test('a site moves from SQLite to PostgreSQL and back with every row and image equal, and its ids go on', async () => {
  const [first, second, third] = [await startOn(false), await startOn(true), await startOn(false)];
  for (const { name, agent, prepare } of await tourOf(first, await buildWorld(first)))
    await (await sendCall(agent, name, await prepare())).arrayBuffer();
  const addAndDelete = async (plaza) => {
    const admin = plaza.guest();
    await admin.staffSignIn({ username: 'admin', password: PASSWORD });
    return (await admin.deleteCategory(await admin.createCategory({ name: 'Brief' }))).categoryId;
  };
  const lastId = await addAndDelete(first);
  await expectFaithfulCopy(first, second);
  expect(await addAndDelete(second)).toBe(lastId + 1);
  await expectFaithfulCopy(second, third);
  expect(await addAndDelete(third)).toBe(lastId + 2);
});

test('a backup taken on SQLite during writes restores into PostgreSQL, and from there back', async () => {
  const [first, second, third] = [await startOn(false), await startOn(true), await startOn(false)];
  await restore(second.site, await backupDuringWrites(first, (await buildWorld(first)).reader));
  const [original, copy] = [await first.dump(), await second.dump()];
  expect(copy.comments).toEqual(original.comments.slice(0, copy.comments.length));
  await second.expectSound();
  await expectFaithfulCopy(second, third);
});
