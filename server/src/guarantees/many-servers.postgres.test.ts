import { expect, onTestFinished, test } from 'vitest';
import { createAgent, PASSWORD } from '../test-support/cast';
import { eventually, listenTo } from '../test-support/events';
import { runSql, startCluster } from '../test-support/postgres-cluster';
import { prepareServers, startServer } from '../test-support/program';
import { column, outcome, outcomes, startSite, times } from '../test-support/site';
import { createStore, temporaryFolder } from '../test-support/store';

const contents = (stream) => stream.heard('chat').map(({ content }) => content);

test('two processes start together, share sign-ins and events, and lose no message when one is killed', async () => {
  const { variables, castAt } = await prepareServers(await createStore({ isMigrated: false }));
  const [one, other] = await Promise.all([startServer(variables), startServer(variables)]);
  let server = one;
  const cast = castAt(() => server.url);
  const [owner, user] = [await cast.publisher(), await cast.user()];
  const send = (content) =>
    user.sendToPublisher({ publisherId: owner.publisherId, content, clientId: content });
  const stream = await listenTo(other.url, owner);

  await send('1');
  await eventually(() => expect(contents(stream)).toEqual(['1']));
  await Promise.allSettled([send('2'), send('3').then(() => one.stop('SIGKILL')), send('4')]);
  server = other;
  for (const content of ['2', '4']) await send(content);
  const stored = await column(owner.listPublisherMessages({ userId: user.userId }), 'content');
  expect(stored.toSorted()).toEqual(['1', '2', '3', '4']);
  await eventually(() => expect(contents(stream)).toEqual(stored.toReversed()));
});

test('servers share the limits on codes and passwords, and a suspension closes a stream on another', async () => {
  const one = await startSite();
  const other = await startSite(one.variables);
  const [here, there] = [one.guest(), other.guest()];
  expect(await outcomes([here, there].map((guest) => guest.sendCode({ phone: '13800138000' })))).toEqual([
    'OK',
    'RATE_LIMITED',
  ]);
  for (const guest of [here, there, here, there, here])
    await outcome(guest.staffSignIn({ username: 'nobody', password: 'wrong' }));
  expect(await outcome(there.staffSignIn({ username: 'nobody', password: 'wrong' }))).toBe('RATE_LIMITED');

  const user = await one.user();
  const stream = await listenTo(await other.listen(), user);
  await (await one.admin()).setUserStatus({ userId: user.userId, status: 'suspended', reason: 'Spam' });
  await stream.ended;
  expect(stream.heard('closed')).toEqual([{ reason: 'access' }]);
});

test("when the listener's connection drops, streams are told to catch up, and events flow again", async () => {
  const plaza = await startSite();
  const [owner, user] = [await plaza.publisher(), await plaza.user()];
  const stream = await listenTo(await plaza.listen(), owner);
  await runSql(
    plaza.variables.PLAZA_DATABASE_URL,
    `select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'plaza listener' and datname = current_database()`,
  );
  await eventually(() => expect(stream.heard('ready')).toHaveLength(2));
  await user.sendToPublisher({ publisherId: owner.publisherId, content: 'After' });
  await eventually(() => expect(contents(stream)).toEqual(['After']));
});

test('while PostgreSQL restarts requests get a 503, and the server recovers unaided', async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  const { variables, castAt } = await prepareServers({
    PLAZA_DATA_DIR: temporaryFolder(),
    PLAZA_DATABASE_URL: cluster.url,
  });
  const { url } = await startServer(variables);
  const cast = castAt(() => url);
  const [owner, user] = [await cast.publisher(), await cast.user()];
  const send = (content) => user.sendToPublisher({ publisherId: owner.publisherId, content });
  const stream = await listenTo(url, owner);

  // Not on the owner's page: news that is cut off on its way ends the stream, and only a browser would open it again.
  const { publisherId: targetId } = await cast.publisher();
  const underway = outcomes(
    times(20, () => user.createComment({ targetType: 'publisher', targetId, content: 'Text' })),
  );
  await user.getHealth();
  cluster.stop();
  expect((await underway).filter((result) => result !== 'OK' && result !== 'UNAVAILABLE')).toEqual([]);
  const signIn = createAgent((path, init) => fetch(url + path, init)).staffSignIn({
    username: 'admin',
    password: PASSWORD,
  });
  expect(await outcomes([user.getHealth(), user.listApps(), send('Lost'), signIn])).toEqual(
    times(4, () => 'UNAVAILABLE'),
  );

  cluster.start();
  await eventually(() => expect(stream.heard('ready').length).toBeGreaterThan(1));
  await send('Back');
  await eventually(() => expect(contents(stream)).toEqual(['Back']));
}, 120_000);

test('a write waits only so long for a lock', async () => {
  expect(await (await startSite()).query('show lock_timeout')).toEqual([{ lock_timeout: '10s' }]);
});
