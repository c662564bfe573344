import { type Brand, type IconName, isDrawableLogo, UPLOAD_PATH } from '@plaza/shared-api';
import type { Site } from '../../../platform/site';
import { drawSquare } from '../../../services/files/pipeline';
import { defaultIcon } from './drawings';

export type BitmapName = Exclude<IconName, 'icon.svg'>;

/** A device may cut a maskable icon to a circle of 80% of its side, and this square fits inside that. */
const MASKABLE_SHARE = 0.56;

const sides: Record<BitmapName, number> = {
  'icon-192.png': 192,
  'icon-512.png': 512,
  'maskable-512.png': 512,
};
export const bitmapNames = Object.keys(sides) as BitmapName[];

async function draw({ storage }: Site, name: BitmapName, { logoUrl, accentColor }: Brand): Promise<Buffer> {
  const isMaskable = name === 'maskable-512.png';
  const logo = logoUrl && isDrawableLogo(logoUrl) && (await storage.get(logoUrl.slice(UPLOAD_PATH.length)));
  if (!logo) return drawSquare(Buffer.from(defaultIcon(accentColor, isMaskable)), { side: sides[name] });
  return drawSquare(logo, {
    side: sides[name],
    ...(isMaskable && { share: MASKABLE_SHARE, ground: '#fff' }),
  });
}

/** Keeps each icon until the brand changes. */
export function createIconDrawer(site: Site): (name: BitmapName, brand: Brand) => Promise<Buffer> {
  const drawn = new Map<BitmapName, { source: string; bytes: Promise<Buffer> }>();
  return (name, brand) => {
    const source = `${brand.logoUrl} ${brand.accentColor}`;
    const kept = drawn.get(name);
    if (kept?.source === source) return kept.bytes;
    const bytes = draw(site, name, brand);
    drawn.set(name, { source, bytes });
    bytes.catch(() => drawn.delete(name));
    return bytes;
  };
}
