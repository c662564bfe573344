import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { applyLoad, checkProbes } from '../../server/bench/load';
import { freePort } from '../../server/src/test-support/ports';
import { builtProgram, runPlaza, servePlaza } from '../../server/src/test-support/process';
import { expect, temporaryFolder, test } from '../support/fixtures';

const RUNS = 7;
const LIGHTHOUSE_RUNS = 3;
const CRAWLED_APPS = 5000;

/** Lighthouse's "slow 4G". */
const network = {
  offline: false,
  latency: 150,
  downloadThroughput: (1.6 * 1024 * 1024) / 8,
  uploadThroughput: (750 * 1024) / 8,
};

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function readVitals() {
  const buffered = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  return {
    paint: buffered('largest-contentful-paint').at(-1).startTime,
    shift: buffered('layout-shift').reduce((sum, { value }) => sum + value, 0),
  };
}

/** Runs `measure` on a new site that holds the list, or on the demo. */
async function onSite(list, measure) {
  const folder = temporaryFolder();
  const variables = { PLAZA_DATA_DIR: folder, PLAZA_LOG_LEVEL: 'warn' };
  if (list)
    expect((await runPlaza(builtProgram, ['import', list(folder), '--skip-invalid'], variables)).status).toBe(
      0,
    );
  const server = await servePlaza(builtProgram, variables, list ? [] : ['--demo']);
  try {
    await measure(server.url);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

async function visitSlowly(open, url, path) {
  const page = await open('phone', url, undefined, { locale: 'zh-CN' });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', network);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('html[data-live]').waitFor();
  const takeOver = await page.evaluate(() => performance.now());
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1000);
  const vitals = await page.evaluate(readVitals);
  const bodies = await Promise.all([...scripts, await page.request.get('/sw.js')].map((each) => each.body()));
  await page.context().close();
  return { ...vitals, takeOver, script: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
}

async function audit(address, launchOptions) {
  const port = await freePort();
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, `--remote-debugging-port=${port}`],
  });
  try {
    const { lhr } = await lighthouse(address, {
      port,
      onlyCategories: ['performance', 'seo', 'accessibility'],
      enableErrorReporting: false,
    });
    // Now and then Chromium's trace misses the start of the page.
    if (lhr.runtimeError?.code === 'NO_NAVSTART') return undefined;
    for (const { auditRefs } of Object.values(lhr.categories))
      for (const { id, weight } of auditRefs)
        if (weight > 0 && lhr.audits[id].score < 0.9)
          console.log(`${address}: ${id} ${lhr.audits[id].displayValue ?? 'fails'}`);
    return Object.fromEntries(
      Object.values(lhr.categories).map(({ id, score }) => [id, Math.round(score * 100)]),
    );
  } finally {
    await browser.close();
  }
}

test('a first visit, on slow 4G with a 4× slower CPU', async ({ open, launchOptions }) => {
  test.setTimeout(600_000);
  const list = process.env.PLAZA_BENCH_LIST;
  await onSite(list && (() => resolve(list)), async (url) => {
    const { data } = await (await fetch(`${url}/api/AppItem/all?pageSize=100`)).json();
    const app = data.find(({ screenshots }) => screenshots.length > 1) ?? data[0];
    const table = {};
    for (const path of ['/Home', `/Detail/App/${app.applicationId}`]) {
      // The first visit is dropped: it makes the server resize the images.
      const [visits, audits] = [[], []];
      for (let run = 0; run <= RUNS; run++) visits.push(await visitSlowly(open, url, path));
      while (audits.length < LIGHTHOUSE_RUNS)
        audits.push(...[await audit(url + path, launchOptions)].filter(Boolean));
      const typical = (runs, name) => Math.round(median(runs.map((run) => run[name])));
      const counted = visits.slice(1);
      table[path] = {
        'Largest paint, ms': typical(counted, 'paint'),
        'Worst shift': Number(Math.max(...counted.map(({ shift }) => shift)).toFixed(4)),
        'Buttons work, ms': typical(counted, 'takeOver'),
        'Script, bytes': typical(counted, 'script'),
        Performance: typical(audits, 'performance'),
        SEO: typical(audits, 'seo'),
        Accessibility: typical(audits, 'accessibility'),
      };
    }
    console.table(table);
    console.log('Targets: 1,100 ms, no shift, 130,000 bytes for Home, and scores of 95, 100 and 100.');
  });
});

function writeSampleList(folder) {
  const paragraph = (number) => `App ${number} keeps **notes** in order, and finds them again. `.repeat(5);
  const apps = Array.from({ length: CRAWLED_APPS }, (_, index) => ({
    title: `Sample ${index + 1}.`,
    link: `https://app${index}.example`,
    category: `Category ${index % 30}`,
    publisher: `Publisher ${index % 500}`,
    summary: `A sample app with the number ${index}`,
    description: `${paragraph(index)}\n\n- One thing\n- Another\n\n${paragraph(index)}`,
    screenshots: [1, 2, 3].map((shot) => `https://app${index}.example/${shot}.png`),
    tags: [`tag${index % 50}`, `tag${index % 7}x`, 'sample'],
    platforms: ['web', 'linux'],
    version: `1.${index}`,
    releaseNotes: 'Faster, and with fewer faults.',
  }));
  const file = join(folder, 'apps.json');
  writeFileSync(file, JSON.stringify(apps));
  return file;
}

test('a crawler, asking one process for different app pages', async () => {
  await onSite(writeSampleList, async (url) => {
    const probes = Array.from({ length: CRAWLED_APPS }, (_, index) => ({
      path: `/Detail/App/${index + 1}`,
      isPage: true,
      isRight: (html) => html.includes(`>Sample ${index + 1}.</h1>`),
    }));
    await checkProbes(url, probes.slice(0, 1000));
    const rounds = [];
    while (rounds.length < RUNS)
      rounds.push((await applyLoad(url, probes, { seconds: 2, connections: 8 })).perSecond);
    console.log(`App pages a second, compressed: ${Math.round(median(rounds))} (target: 300)`);
  });
});
