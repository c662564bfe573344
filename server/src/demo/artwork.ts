import sharp from 'sharp';
import { renderSVG } from 'uqr';

// Shapes only: a machine may have no fonts.

const glyphs = {
  sun: '<circle cx="24" cy="24" r="6"/><path d="M24 11v3m0 20v3M11 24h3m20 0h3M15 15l2 2m14 14 2 2m0-18-2 2M17 31l-2 2"/>',
  moon: '<path d="M33 28a11 11 0 1 1-12-15 9 9 0 0 0 12 15z"/>',
  lines: '<path d="M15 16h18M15 24h18M15 32h10"/>',
  clock: '<circle cx="24" cy="24" r="11"/><path d="M24 18v6l4 3"/>',
  bars: '<path d="M16 33v-7m8 7V15m8 18V21"/>',
  grid: '<path d="M14 14h7v7h-7zM27 14h7v7h-7zM14 27h7v7h-7zM27 27h7v7h-7z"/>',
  book: '<path d="M24 17c-3-2-7-3-11-2v17c4-1 8 0 11 2 3-2 7-3 11-2V15c-4-1-8 0-11 2v17"/>',
  leaf: '<path d="M15 33c-2-12 6-19 19-19 0 13-6 20-16 17m-4 4 12-13"/>',
  check: '<path d="m14 25 7 7 13-15"/>',
  wave: '<path d="M12 20q4-5 8 0t8 0 8 0M12 29q4-5 8 0t8 0 8 0"/>',
  drop: '<path d="M24 12c6 7 9 11 9 15a9 9 0 0 1-18 0c0-4 3-8 9-15z"/>',
  orbit: '<circle cx="24" cy="24" r="11"/><circle cx="24" cy="24" r="4"/>',
  peak: '<path d="m11 33 9-17 6 10 3-4 8 11z"/>',
  play: '<path d="M19 15v18l15-9z"/>',
};

export type Glyph = keyof typeof glyphs;

/** Steps of the golden angle, so that neighbouring seeds differ most. */
const colour = (seed: number, shift: number, lightness: number): string =>
  `hsl(${Math.round(seed * 137.5 + shift) % 360},68%,${lightness}%)`;

function draw(width: number, height: number, scale: number, seed: number, shapes: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}">
    <linearGradient id="g" x2="1" y2="1"><stop stop-color="${colour(seed, 0, 58)}"/><stop offset="1" stop-color="${colour(seed, 35, 42)}"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#g)"/>${shapes}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 92 }).toBuffer();
}

const stroked = (glyph: Glyph): string =>
  `<g fill="none" stroke="#fff" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round">${glyphs[glyph]}</g>`;

export const drawIcon = (seed: number, glyph: Glyph): Promise<Buffer> =>
  draw(48, 48, 5, seed, stroked(glyph));

export function drawAvatar(seed: number): Promise<Buffer> {
  return draw(
    48,
    48,
    4,
    seed,
    `<g fill="#fff"><circle cx="${14 + ((seed * 7) % 20)}" cy="18" r="8" opacity=".9"/><circle cx="${36 - ((seed * 5) % 24)}" cy="46" r="20" opacity=".45"/></g>`,
  );
}

export function drawScreenshot(seed: number, glyph: Glyph, page: number): Promise<Buffer> {
  const row = (
    index: number,
  ): string => `<g transform="translate(14 ${62 + index * 17})"><rect width="62" height="13" rx="3" fill="#eef0f5"/>
    <circle cx="7" cy="6.5" r="3.5" fill="${colour(seed, index * 25 * page, 60)}"/><rect x="14" y="4.5" width="${22 + ((index * 13 + page * 7) % 22)}" height="4" rx="2" fill="#c5cad6"/></g>`;
  const shapes = `<g transform="translate(21 2)">${stroked(glyph)}</g><rect x="8" y="54" width="74" height="120" rx="9" fill="#fff"/>${[0, 1, 2, 3, 4, 5].map(row).join('')}`;
  return draw(90, 160, 4, seed + page * 0.08, shapes);
}

export function drawWideScreenshot(seed: number, glyph: Glyph, page: number): Promise<Buffer> {
  const card = (
    index: number,
  ): string => `<g transform="translate(${54 + (index % 3) * 32} ${24 + Math.floor(index / 3) * 34})">
    <rect width="28" height="30" rx="3" fill="#eef0f5"/><rect x="3" y="3" width="22" height="15" rx="2" fill="${colour(seed, index * 22 * (page + 1), 68)}"/>
    <rect x="3" y="22" width="${12 + ((index * 5 + page * 3) % 10)}" height="3" rx="1.5" fill="#c5cad6"/></g>`;
  const shapes = `<rect x="8" y="9" width="144" height="100" rx="6" fill="#fff"/><rect x="12" y="13" width="36" height="96" rx="4" fill="${colour(seed, 15, 48)}"/>
    <g transform="translate(12 14) scale(.75)">${stroked(glyph)}</g><rect x="54" y="15" width="40" height="4" rx="2" fill="#c5cad6"/>${[0, 1, 2, 3, 4, 5].map(card).join('')}`;
  return draw(160, 100, 6, seed + page * 0.08, shapes);
}

export function drawLandscape(seed: number, height = 100): Promise<Buffer> {
  const ridge = (index: number): string => {
    const level = height * (0.55 + index * 0.14);
    return `<path d="M0 ${level}q${25 + ((seed * 17 + index * 31) % 30)} -${height * 0.3} 80 0t80 -${index * 4}V${height}H0z" fill="${colour(seed, 50, 32 - index * 7)}" opacity=".6"/>`;
  };
  return draw(
    160,
    height,
    6,
    seed,
    `<circle cx="${95 + ((seed * 29) % 45)}" cy="${height * 0.28}" r="${height * 0.13}" fill="#fff" opacity=".85"/>${[0, 1, 2].map(ridge).join('')}`,
  );
}

export function drawQrCode(text: string): Promise<Buffer> {
  return sharp(Buffer.from(renderSVG(text, { pixelSize: 16, border: 2 })))
    .png()
    .toBuffer();
}
