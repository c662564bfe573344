import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { picture } from '../../test-support/cast';
import { startReceiver } from '../../test-support/ports';
import { outcome, startSite } from '../../test-support/site';

const svgOf = (inside, size = 'viewBox="0 0 24 12"') =>
  new Blob([`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`]);

async function drawn(plaza, file) {
  const { url, ...size } = await (await plaza.admin()).uploadFile({ file });
  const image = sharp(await plaza.site.storage.get(url.slice('/media/'.length)));
  const [red, , , alpha] = (await image.stats()).channels;
  return { ...size, format: (await image.metadata()).format, red: red.min, opacity: alpha.max };
}

test('an SVG from staff becomes a sharp bitmap, and one from a user is refused', async () => {
  const plaza = await startSite();
  const file = svgOf('<script>alert(1)</script><rect width="24" height="12" fill="#f00"/>');
  expect(await drawn(plaza, file)).toEqual({
    width: 512,
    height: 256,
    format: 'png',
    red: 255,
    opacity: 255,
  });
  expect(await outcome((await plaza.user()).uploadFile({ file }))).toBe('UNSUPPORTED_TYPE');
});

test('an SVG is drawn without the files and addresses that it names', async () => {
  const plaza = await startSite();
  const asked = [];
  const standIn = await startReceiver(({ url }) => [asked.push(url) && 404, {}]);
  onTestFinished(standIn.close);
  const path = join(plaza.variables.PLAZA_DATA_DIR, 'private.png');
  const png = await picture().png().toBuffer();
  writeFileSync(path, png);
  const showing = (href) => svgOf(`<image href="${href}" width="24" height="12"/>`);

  for (const href of [path, `file://${path}`, `${standIn.url}/a.png`])
    expect((await drawn(plaza, showing(href))).opacity, href).toBe(0);
  expect(asked).toEqual([]);
  expect((await drawn(plaza, showing(`data:image/png;base64,${png.toString('base64')}`))).opacity).toBe(255);
});

test('an SVG keeps to the image limits', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  expect(await drawn(plaza, svgOf('', 'width="6000" height="3000"'))).toMatchObject({
    width: 2048,
    height: 1024,
  });
  expect(await outcome(admin.uploadFile({ file: svgOf('', 'width="20000" height="20000"') }))).toBe(
    'TOO_LARGE',
  );
  expect(await outcome(admin.uploadFile({ file: svgOf('<g>') }))).toBe('UNSUPPORTED_TYPE');
});
