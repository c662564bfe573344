import { open } from 'node:fs/promises';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { outcome, startSite, times } from '../../../test-support/site';
import { createStore } from '../../../test-support/store';

const startOnSqlite = async () => startSite(await createStore({ isPostgres: false }));

test('SQLite is 3.51.3 or later, which mended the corruption of a log that two writers reset', async () => {
  const [{ version }] = await (await startOnSqlite()).query('select sqlite_version() as version');
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

test('a read is answered in the middle of a slow statement of a write', async () => {
  const { database } = (await startOnSqlite()).site;
  await database.reader.selectFrom('apps').select('id').execute();
  const order = [];
  await database.write(async (tx) => {
    const counting = sql`with recursive n (i) as (select 1 union all select i + 1 from n where i < 1e7) select count(*) from n`;
    await Promise.all([
      counting.execute(tx).then(() => order.push('the write')),
      // A turn later, by when the statement has begun.
      yieldTurn()
        .then(() => database.reader.selectFrom('apps').select('id').execute())
        .then(() => order.push('the read')),
    ]);
  });
  expect(order).toEqual(['the read', 'the write']);
});

test('a connection goes on working past the size of its statement cache', async () => {
  const { reader } = (await startOnSqlite()).site.database;
  const answers = [];
  for (let number = 0; number < 1200; number++)
    answers.push((await sql`select ${sql.lit(number)} as number`.execute(reader)).rows[0].number);
  expect(answers).toEqual(times(1200, (number) => number));
});

test.each([
  [`insert into "siteFacts" values ('a', ''), ('a', '') returning key`, 'SQLITE_KEY'],
  [`insert into follows values (1, 7, 7, 0) returning id`, 'SQLITE_KEY'],
])('%s fails with a code, in and off the event loop', async (statement, code) => {
  const { database } = (await startOnSqlite()).site;
  for (const isBrief of [true, false])
    await expect(database.write((tx) => sql.raw(statement).execute(tx), { isBrief })).rejects.toMatchObject({
      code,
    });
});

test("staff's reads, long searches and forgiving run in a thread, and other reads on the event loop", async () => {
  const plaza = await startOnSqlite();
  const [admin, guest] = [await plaza.admin(), plaza.guest()];
  await plaza.app({ title: 'One two three four' });
  const questions = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => questions.mockRestore());
  const usesThread = async (list, keyword) => {
    questions.mockClear();
    await list({ keyword });
    return questions.mock.calls.some(([{ text }]) => text?.includes('appSearch'));
  };
  expect([
    await usesThread(guest.listApps, 'one two three'),
    await usesThread(guest.listApps, 'one two three four'),
    await usesThread(admin.adminListApps, 'one'),
    await usesThread(guest.listApps, 'thrree'),
  ]).toEqual([false, true, true, true]);
});

test('a brief write is answered only once its log is on the disk, and fails if the disk does', async () => {
  const plaza = await startOnSqlite();
  const [user, { applicationId }] = [await plaza.user(), await plaza.app()];
  const file = await open(import.meta.filename);
  const sync = vi.spyOn(Object.getPrototypeOf(file), 'datasync');
  await file.close();
  onTestFinished(() => sync.mockRestore());
  const rate = (rating) => outcome(user.rateApp({ id: applicationId, rating }));

  sync.mockRejectedValueOnce(Object.assign(new Error('No space'), { code: 'ENOSPC' }));
  expect([await rate(4), await rate(5)]).toEqual(['UNAVAILABLE', 'OK']);
  expect(sync).toHaveBeenCalledTimes(2);
});
