import { expect, test } from 'vitest';
import { picture } from '../../../test-support/cast';
import { sendCall } from '../../../test-support/contract-calls';
import { startSite } from '../../../test-support/site';
import { heldPage, startStandIn, startUpkeep } from '../../../test-support/upkeep';
import { parsePageHead } from './page-head';

const png = await picture().png().toBuffer();
const svg =
  '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><rect width="16" height="16"/></svg>';
const page = `<title> Rain &amp;\n Shine </title><meta name="description" content="Forecasts">
  <link rel="apple-touch-icon" href="/missing.png"><link rel="shortcut icon" href="icon.svg">`;
const pages = { '/': page, '/icon.svg': svg };

test('a link gives its title, its summary and the best icon that works, as an upload', async () => {
  const { plaza, web, admin } = await startUpkeep(pages);
  const send = async () =>
    (await sendCall(admin, 'readLink', { link: web.at('/') }, { 'idempotency-key': 'one' })).json();
  const reply = await send();
  expect(reply.data).toEqual({
    title: 'Rain & Shine',
    summary: 'Forecasts',
    imageUrl: expect.stringMatching(/^\/media\/.*png$/),
  });
  expect(await send()).toEqual(reply);
  await plaza.app(reply.data);
  await plaza.expectSound();
});

test('a link that gives nothing says why, on its field', async () => {
  const { web, admin } = await startUpkeep({ '/icon': png });
  await expect(admin.readLink({ link: web.at('/') })).rejects.toMatchObject({
    errors: { link: 'The site answered with error 404.' },
  });
  await expect(admin.readLink({ link: web.at('/icon') })).rejects.toThrow('not a web page');
  await expect((await (await startSite()).admin()).readLink({ link: web.at('/') })).rejects.toThrow(
    'not a public address',
  );
});

test('under PLAZA_FETCH=off nothing can be started, and each refusal names the setting', async () => {
  const admin = await (await startSite({ PLAZA_FETCH: 'off' })).admin();
  const web = await startStandIn(pages);
  await expect(admin.readLink({ link: web.at('/') })).rejects.toThrow('PLAZA_FETCH=off');
  await expect(admin.startUpkeepJob({ chore: 'fill' })).rejects.toThrow('PLAZA_FETCH=off');
  await expect(admin.updateUpkeep({ readsFeeds: true })).rejects.toThrow('PLAZA_FETCH=off');
  expect(await admin.getUpkeep()).toEqual({ canFetch: false, checksLinks: false, readsFeeds: false });
});

test("a page's text is made to fit, and a host's name is not taken for a page deep inside it", () => {
  const html = `<meta property="og:site_name" content="Forge"><title>${'长'.repeat(300)}</title>
    <meta property="og:description" content="a\u0001b"><link rel="icon" href="javascript:x()">`;
  expect(parsePageHead(html, new URL('https://forge.test/a/b'))).toEqual({
    title: `${'长'.repeat(99)}…`,
    summary: 'ab',
    icons: ['https://forge.test/favicon.ico'],
  });
  expect(parsePageHead(html, new URL('https://forge.test/')).title).toBe('Forge');
});

test('in bulk, only what is missing is filled, only in the chosen apps, and never with a watched word', async () => {
  const { plaza, web, admin, run } = await startUpkeep({
    ...pages,
    '/bet': '<meta name="description" content="A casino">',
  });
  await admin.createWatchedWord({ word: 'casino', action: 'hold' });
  const link = web.at('/');
  for (const fields of [
    { title: link },
    { title: 'Mine', summary: 'Typed' },
    { link: web.at('/bet') },
    { isActive: false },
  ])
    await plaza.app({ link, ...fields });
  expect(await run('fill', { filter: { isActive: true } })).toMatchObject({
    state: 'done',
    total: 3,
    changedCount: 2,
    failedCount: 1,
  });
  const imageUrl = expect.stringContaining('/media/');
  expect((await admin.adminListApps({ order: 'asc' })).data).toMatchObject([
    { title: 'Rain & Shine', summary: 'Forecasts', imageUrl },
    { title: 'Mine', summary: 'Typed', imageUrl },
    { summary: null, version: 1 },
    { summary: null, version: 1 },
  ]);
  expect((await admin.listApps({ keyword: 'forecasts' })).total).toBe(1);
  await plaza.expectSound();
});

test('an edit made during the fetch stays', async () => {
  const held = heldPage(page);
  const { plaza, web, admin, run } = await startUpkeep({ ...pages, '/': held.page });
  const { applicationId } = await plaza.app({ link: web.at('/') });
  const running = run('fill', { ids: [applicationId] });
  await held.arrival;
  await admin.adminUpdateApp({ applicationId, title: 'Renamed', summary: 'Typed meanwhile' });
  await held.answer();
  await running;
  expect(await admin.adminGetApp({ applicationId })).toMatchObject({
    title: 'Renamed',
    summary: 'Typed meanwhile',
    imageUrl: expect.stringContaining('/media/'),
  });
});

test('outside images are copied in place, and one that cannot be stays as it was', async () => {
  const { plaza, web, admin, run } = await startUpkeep({ '/a.png': png, '/b.png': 'Not an image' });
  const own = await admin.upload();
  const { applicationId } = await plaza.app({ link: web.at('/'), screenshots: [own] });
  await plaza.app({ link: web.at('/'), imageUrl: own });
  // The API takes only https images, and a stand-in has no certificate.
  const screenshots = JSON.stringify([web.at('/b.png'), own, web.at('/a.png')]);
  await plaza.query(
    `update apps set "imageUrl" = '${web.at('/a.png')}', screenshots = '${screenshots}' where id = 1`,
  );
  const job = await run('images');
  const app = await admin.adminGetApp({ applicationId });
  expect(job).toMatchObject({ total: 1, changedCount: 1 });
  expect(app.screenshots).toEqual([web.at('/b.png'), own, app.imageUrl]);
  expect(await plaza.query('select id from "imageUses" where "appId" = 1')).toHaveLength(2);
  expect((await admin.listUpkeepFailures(job)).data).toMatchObject([{ fault: { cause: 'notImage' } }]);
});
