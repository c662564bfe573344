import { expect, test } from '../support/fixtures';

const RUNS = 7;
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

test('a first visit to Home, on slow 4G with a 4× slower CPU', async ({ open, demoUrl }) => {
  const runs = [];
  // The first run is dropped: it makes the server resize the images.
  for (let run = 0; run <= RUNS; run++) {
    const page = await open('phone', demoUrl, undefined, { locale: 'zh-CN' });
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', network);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto('/Home', { waitUntil: 'networkidle' });
    await expect(page.getByRole('link', { name: /晴雨天气/ }).first()).toBeVisible();
    if (run > 0) runs.push(await page.evaluate(readVitals));
    await page.context().close();
  }
  console.log(
    `Largest paint, median of ${RUNS}: ${Math.round(median(runs.map(({ paint }) => paint)))} ms (target: under 2000)`,
  );
  console.log(
    `Layout shift, median of ${RUNS}: ${median(runs.map(({ shift }) => shift)).toFixed(3)} (target: under 0.05)`,
  );
});
