import { platforms, pricings } from '@plaza/shared-api';
import type { AppFields } from '../src/platform/database/tables';
import type { Random } from './random';
import { words } from './text';

const LICENSES = [
  'MIT',
  'GPL-3.0-only',
  'Apache-2.0',
  'AGPL-3.0-only',
  'BSD-3-Clause',
  'MPL-2.0',
  'Unlicense',
];
const COMMON_PLATFORMS = 3;

/** Nearly half of all apps are on each of web, iOS and Android, and two thirds are free. */
export function inventFacts(random: Random, id: number): Partial<AppFields> {
  const site = `https://app${id}.example`;
  return {
    imageUrl: `${site}/icon.png`,
    screenshots: Array.from({ length: id % 4 }, (_, place) => `${site}/screenshot-${place}.png`),
    links: id % 2 ? [{ kind: 'source', url: `https://code.example/app${id}` }] : [],
    summaryZh: id % 5 === 2 ? words(random, 10, true) : null,
    tags: [0, 1, 2, 3].map((place) => words(random, 1, (id + place) % 5 < 2)),
    platforms: platforms.filter((_, place) => random.fraction() < (place < COMMON_PLATFORMS ? 0.45 : 0.1)),
    pricing: pricings[random.skewedUpTo(pricings.length) - 1] ?? null,
    licenses: id % 2 ? LICENSES.slice(random.skewedUpTo(LICENSES.length) - 1).slice(0, 1) : [],
    alternativeTo: id % 3 ? [] : [`Product ${random.skewedUpTo(2000)}`],
  };
}
