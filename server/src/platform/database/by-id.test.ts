import { expect, test, vi } from 'vitest';
import { startSite } from '../../test-support/site';
import { prepareById } from './by-id';

const findUser = prepareById((db, isWanted) =>
  db.selectFrom('users').select(['id', 'nickname']).where(isWanted),
);

test('reads that come together share a statement, and each gets its own row as it is now', async () => {
  const plaza = await startSite();
  const [ann, bo] = [await plaza.user('Ann'), await plaza.user('Bo')];
  const { database } = plaza.site;
  const statements = vi.spyOn(database.reader.getExecutor(), 'executeQuery');
  const users = await Promise.all(
    [bo.userId, 999, ann.userId, bo.userId].map((id) => findUser(database.reader, id)),
  );
  expect(users.map((user) => user?.nickname)).toEqual(['Bo', undefined, 'Ann', 'Bo']);
  expect(statements).toHaveBeenCalledTimes(1);

  await database.write(async (tx) => {
    await tx.updateTable('users').set({ nickname: 'Annie' }).execute();
    expect((await findUser(tx, ann.userId)).nickname).toBe('Annie');
  });
  expect((await findUser(database.reader, ann.userId)).nickname).toBe('Annie');
});
