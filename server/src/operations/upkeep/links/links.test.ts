import { expect, test } from 'vitest';
import { column, startSite } from '../../../test-support/site';
import { redirectTo } from '../../../test-support/stand-ins';
import { finishJobs, heldPage, startStandIn, startUpkeep } from '../../../test-support/upkeep';

const broken = (admin) => column(admin.adminListApps({ health: 'brokenLink' }), 'title');

test('a dead link is flagged on its third day and stays public, while a sound one is checked weekly', async () => {
  const pages = { '/ok': 'Fine', '/403': 403, '/429': 429, '/500': 500, '/loop': redirectTo('/loop') };
  const { plaza, web, admin, nextDay, healthOf } = await startUpkeep(pages);
  const gone = await plaza.app({ title: '/gone', link: web.at('/gone') });
  for (const path of Object.keys(pages)) await plaza.app({ title: path, link: web.at(path) });
  await nextDay();
  expect(web.requests).toEqual([]);

  await admin.updateUpkeep({ checksLinks: true });
  await finishJobs(plaza);
  await nextDay();
  expect(await broken(admin)).toEqual([]);
  await nextDay();
  expect(await broken(admin)).toEqual(['/loop', '/500', '/gone']);
  expect((await healthOf(gone)).link).toMatchObject({
    isBroken: true,
    fault: { cause: 'status', status: 404 },
  });
  expect((await plaza.guest().listApps()).total).toBe(6);

  const visits = () => web.requests.filter(({ url }) => url === '/ok').length;
  for (let day = 3; day < 7; day++) await nextDay();
  expect(visits()).toBe(1);
  await nextDay();
  expect(visits()).toBe(2);

  await admin.updateUpkeep({ checksLinks: false });
  const requestCount = web.requests.length;
  await nextDay();
  expect(web.requests).toHaveLength(requestCount);
});

test('failures on one day count once, and a success or a changed link clears them', async () => {
  const { plaza, web, admin, run, nextDay, healthOf } = await startUpkeep({});
  const [back, moved] = [
    await plaza.app({ link: web.at('/back') }),
    await plaza.app({ link: web.at('/old') }),
  ];
  for (let time = 0; time < 3; time++) await run('links');
  expect((await healthOf(back)).link.failedDays).toBe(1);
  for (let day = 0; day < 2; day++) await nextDay().then(() => run('links'));
  expect((await admin.getHealthCounts()).brokenLink).toBe(2);

  await admin.adminUpdateApp({ applicationId: moved.applicationId, link: web.at('/new') });
  expect(await broken(admin)).toEqual([back.title]);
  web.pages['/back'] = 'Back';
  const job = await run('links');
  expect(await broken(admin)).toEqual([]);
  expect((await healthOf(moved)).link.failedDays).toBe(1);
  expect((await admin.listUpkeepFailures(job)).data).toMatchObject([
    { link: web.at('/new'), fault: { status: 404 } },
  ]);
});

test('a site that is silent counts only while another one answers', async () => {
  const { plaza, web, run, nextDay, healthOf } = await startUpkeep({ '/': 'Fine' });
  const alive = await plaza.app({ link: web.at('/') });
  const dead = await plaza.app({ link: web.at('/', 'expired.invalid') });
  await run('links');
  expect((await healthOf(dead)).link).toMatchObject({ failedDays: 1, fault: { cause: 'noHost' } });

  web.pages['/'] = (response) => response.destroy();
  for (let day = 0; day < 3; day++) await nextDay().then(() => run('links'));
  expect((await healthOf(alive)).link).toMatchObject({ failedDays: 0, fault: { cause: 'offline' } });
  expect((await healthOf(dead)).link.failedDays).toBe(1);
});

test('a link that the guard refuses is never a failure', async () => {
  const [plaza, web] = [await startSite(), await startStandIn({ '/': 'Intranet' })];
  const admin = await plaza.admin();
  await plaza.app({ link: web.at('/') });
  await admin.startUpkeepJob({ chore: 'links' });
  await finishJobs(plaza);
  expect(await admin.listAppHealth({ ids: '1' })).toMatchObject([
    { link: { failedDays: 0, fault: { cause: 'private' } } },
  ]);
  expect(web.requests).toEqual([]);
});

test('the check of a link that was changed meanwhile is dropped', async () => {
  const held = heldPage();
  const { plaza, web, admin, run, healthOf } = await startUpkeep({ '/': held.page });
  const app = await plaza.app({ link: web.at('/') });
  const running = run('links');
  await held.arrival;
  await admin.adminUpdateApp({ applicationId: app.applicationId, link: web.at('/new') });
  await held.answer();
  await running;
  expect((await healthOf(app)).link).toBeNull();
});
