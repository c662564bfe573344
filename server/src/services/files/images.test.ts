import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { keepHouse } from '../../housekeeping';
import { DAY, HOUR } from '../../platform/time';
import { picture } from '../../test-support/cast';
import { outcome, startSite } from '../../test-support/site';
import { filesIn } from '../../test-support/store';
import { parseSize } from './size-options';

const sized = (url, width) => `${url}?x-oss-process=image/resize,w_${width}/quality,q_85`;
const download = async (agent, path) => Buffer.from(await (await agent.request('GET', path)).arrayBuffer());

function icoAround(png) {
  const directory = Buffer.from('000001000100403000000100200000000000' + '16000000', 'hex');
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png, Buffer.from('hidden')]);
}

test('a portrait photo with orientation 6 and GPS tags is upright at every size, and no copy has the tags', async () => {
  const user = await (await startSite()).user();
  const exif = { IFD0: { Make: 'SecretCam' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } };
  const photo = await picture({ width: 400, height: 200 })
    .withExif(exif)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect([photo.includes('SecretCam'), (await sharp(photo).metadata()).orientation]).toEqual([true, 6]);
  const { url, ...size } = await user.uploadFile({
    before: ['a', 'b'],
    file: new Blob([photo]),
    after: { c: 1 },
  });
  expect(size).toEqual({ width: 200, height: 400 });

  for (const [path, width] of [
    [url, 200],
    [sized(url, 48), 48],
    [sized(url, 90), 96],
    [sized(url, 5000), 200],
  ]) {
    const served = await sharp(await download(user, path)).metadata();
    expect([served.width, served.height, served.exif, served.xmp, served.orientation]).toEqual([
      width,
      width * 2,
      undefined,
      undefined,
      undefined,
    ]);
  }
  expect((await user.request('GET', url)).headers.get('cache-control')).toBe('public, max-age=86400');
});

test('images are accepted by their content, whatever their name', async () => {
  const user = await (await startSite()).user();
  const served = {
    jpeg: 'image/jpeg',
    png: 'image/png',
    webp: 'image/webp',
    gif: 'image/gif',
    avif: 'image/webp',
    ico: 'image/x-icon',
  };
  for (const [format, type] of Object.entries(served)) {
    const bytes =
      format === 'ico'
        ? icoAround(await picture().png().toBuffer())
        : await picture().toFormat(format).toBuffer();
    const { url, width } = await user.uploadFile({
      file: new File([bytes], '../../evil.html', { type: 'text/html' }),
    });
    expect([url, width]).toEqual([expect.stringMatching(/^\/media\/[0-9a-f]{32}-64x\d+\.\w+$/), 64]);
    expect((await user.request('GET', sized(url, 48))).headers.get('content-type')).toBe(type);
    expect((await download(user, url)).includes('hidden')).toBe(false);
  }
});

test('what is not a usable image is refused with its reason, and nothing is stored', async () => {
  const plaza = await startSite();
  const user = await plaza.user();
  const png = await picture().png().toBuffer();
  const bomb = Buffer.from(png);
  bomb.writeUInt32BE(30_000, 16);
  bomb.writeUInt32BE(30_000, 20);
  bomb.writeUInt32BE(crc32(bomb.subarray(12, 29)), 29);
  for (const [bytes, status, words] of [
    ['plain text', 415, 'not an image'],
    ['', 415, 'not an image'],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 415, 'SVG'],
    ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', 415, 'Export it as JPEG'],
    [png.subarray(0, 60), 415, 'damaged'],
    [icoAround(png).subarray(0, 20), 415, 'damaged'],
    [bomb, 413, '60 megapixels'],
    [icoAround(bomb), 413, '60 megapixels'],
    [Buffer.alloc(20 * 1024 * 1024 + 1), 413, '20 MB'],
  ]) {
    await expect(user.upload(bytes), words).rejects.toMatchObject({
      status,
      message: expect.stringContaining(words),
    });
  }
  await expect(user.uploadFile({ other: new Blob([png]) })).rejects.toMatchObject({ status: 400 });
  expect((await plaza.dump()).uploads).toEqual([]);
});

test('an image field takes my own upload, and an https address only from staff', async () => {
  const plaza = await startSite();
  const [user, other] = [await plaza.user(), await plaza.user()];
  const outside = 'https://cdn.example.com/a.png';
  for (const avatarUrl of [await other.upload(), outside, '/media/../plaza.sqlite', 'javascript:alert(1)'])
    expect(await outcome(user.updateProfile({ avatarUrl }))).toBe('INVALID_INPUT');
  expect(await outcome(user.updateProfile({ avatarUrl: await user.upload() }))).toBe('OK');
  expect(await outcome(plaza.app({ imageUrl: outside }))).toBe('OK');
});

test('an upload that nothing uses goes after a day, with its resized copies', async () => {
  const plaza = await startSite();
  const user = await plaza.user();
  const [used, unused] = [await user.upload(), await user.upload()];
  await user.updateProfile({ avatarUrl: used });
  for (const width of [40, 47, 48]) await download(user, sized(unused, width));
  const media = join(plaza.variables.PLAZA_DATA_DIR, 'media');
  plaza.advance(DAY - HOUR);
  await keepHouse(plaza.site);
  expect(filesIn(media)).toHaveLength(3);
  plaza.advance(2 * HOUR);
  await keepHouse(plaza.site);
  expect(filesIn(media)).toEqual([join(plaza.variables.PLAZA_DATA_DIR, used)]);
  expect((await user.request('GET', sized(unused, 48))).status).toBe(404);
});

test('any image options are refused, or land on a short ladder at or above what was asked', () => {
  const piece = fc.oneof(
    fc.constantFrom('/resize', '/quality', ',w_', ',q_', '/', '..', '-'),
    fc.nat(3000).map(String),
    fc.string(),
  );
  const options = fc.oneof(
    fc.array(piece).map((pieces) => `image${pieces.join('')}`),
    fc
      .tuple(fc.nat(3000), fc.nat(120))
      .map(([width, quality]) => `image/resize,w_${width}/quality,q_${quality}`),
    fc.anything(),
  );
  const sizes = new Set();
  for (const option of fc.sample(options, { seed: 1, numRuns: 3000 })) {
    try {
      sizes.add(JSON.stringify(parseSize(option)));
    } catch (error) {
      expect(error).toMatchObject({ code: 'INVALID_INPUT' });
    }
  }
  expect(sizes.size).toBeLessThanOrEqual(65);
  expect(parseSize('image/resize,w_193/quality,q_86')).toEqual({ width: 256, quality: 90 });
});
