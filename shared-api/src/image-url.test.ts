import { expect, test } from 'vitest';
import { imageUrl, placeholderImage } from './image-url';

const context = { mediaBase: 'https://cdn.example', viewportWidth: 375 };

test.for([
  ['smallAvatar', 48, 90],
  ['mediumAvatar', 64, 90],
  ['largeAvatar', 112, 90],
  ['cardThumbnail', 192, 85],
  ['listItem', 96, 85],
  ['smallContent', 256, 85],
  ['mediumContent', 320, 85],
  ['largeContent', 640, 85],
])('at 375 px, %s asks for %i pixels at quality %i', ([preset, width, quality]) => {
  expect(imageUrl('/media/a.png', preset, context)).toBe(
    `https://cdn.example/media/a.png?x-oss-process=image/resize,w_${width}/quality,q_${quality}`,
  );
});

test('the width follows the viewport, also for an address that is already full', () => {
  expect(
    imageUrl('https://cdn.example/media/a.png', 'listItem', { ...context, viewportWidth: 414 }),
  ).toContain('w_106/');
});

test('icon files and outside addresses are left alone, and a missing image is the placeholder', () => {
  expect(
    ['/media/a.ico', 'https://other.example/media/a.png', null, ''].map((url) =>
      imageUrl(url, 'listItem', context),
    ),
  ).toEqual([
    'https://cdn.example/media/a.ico',
    'https://other.example/media/a.png',
    placeholderImage,
    placeholderImage,
  ]);
});
