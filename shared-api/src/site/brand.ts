import { UPLOAD_PATH } from '../image-url';

export const DEFAULT_ACCENT = '#2456e0';

export interface Brand {
  logoUrl: string | null;
  accentColor: string | null;
}

/** The stylesheet that gives the pages this accent colour. */
export const accentStylePath = (accentColor: string): string => `/brand/accent-${accentColor.slice(1)}.css`;

export type IconName = 'icon.svg' | 'icon-192.png' | 'icon-512.png' | 'maskable-512.png';

/** The server draws icons from an upload, but it cannot read an ICO and fetches no outside address. */
export const isDrawableLogo = (logoUrl: string): boolean =>
  logoUrl.startsWith(UPLOAD_PATH) && !logoUrl.endsWith('.ico');

/** The query changes with the brand, because browsers hold on to an icon whatever its headers say. */
export function iconPath(name: IconName, { logoUrl, accentColor }: Brand): string {
  if (logoUrl && !isDrawableLogo(logoUrl)) return logoUrl;
  const mark = logoUrl?.slice(UPLOAD_PATH.length, UPLOAD_PATH.length + 8) ?? accentColor?.slice(1);
  return `/icons/${name}${mark ? `?v=${mark}` : ''}`;
}
