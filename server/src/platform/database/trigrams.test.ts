import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSite } from '../../operations/integrity/check';
import { startSite } from '../../test-support/site';
import { createStore } from '../../test-support/store';
import { contains, isInAny, selectContaining } from './conditions';

const textOf = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...`aAbÉé天气😀 %_!'"\\*:&`), minLength, maxLength });

test('the index finds just what reading every row finds, after any writes', async () => {
  const plaza = await startSite();
  const { database } = plaza.site;
  const nicknames = fc.sample(textOf(1, 8), { numRuns: 400, seed: 1 });
  await database.write(async (tx) => {
    const users = nicknames.slice(0, 300).map((nickname) => ({ nickname, createdAt: tx.now }));
    await tx.insertInto('users').values(users).execute();
    for (const [index, nickname] of nicknames.slice(300).entries())
      await tx
        .updateTable('users')
        .set({ nickname })
        .where('id', '=', index + 1)
        .execute();
    await tx.deleteFrom('users').where('id', '>', 280).execute();
  });
  const db = database.reader;
  const find = (condition) => db.selectFrom('users').select('id').where(condition).orderBy('id').execute();
  const parts = nicknames.slice(200).map((nickname, index) => [...nickname].slice(-1 - (index % 5)).join(''));
  let hits = 0;
  for (const text of [...parts, ...fc.sample(textOf(1, 4), { numRuns: 100, seed: 2 })]) {
    const expected = await find(contains(db, 'nickname', text));
    expect(await find(isInAny(db, selectContaining(db, 'users', 'nickname', text))), text).toEqual(expected);
    hits += expected.length;
  }
  expect(hits).toBeGreaterThan(1000);
  await plaza.expectSound();
});

test('plaza check names a row that the index lacks', async () => {
  const plaza = await startSite(await createStore({ isPostgres: false }));
  const { userId } = await plaza.user();
  await plaza.query(`delete from users_nickname_trigrams where rowid = ${userId}`);
  expect((await checkSite(plaza.site)).database[0]).toBe(`the index of users.nickname lacks id ${userId}`);
});
