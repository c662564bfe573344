/** Image widths, in size units. */
export const imagePresets = {
  smallAvatar: 1.5,
  mediumAvatar: 2,
  largeAvatar: 3.5,
  cardThumbnail: 6,
  listItem: 3,
  smallContent: 8,
  mediumContent: 10,
  largeContent: 20,
} as const;
export type ImagePreset = keyof typeof imagePresets;

export const UPLOAD_PATH = '/media/';
export const REFERENCE_VIEWPORT_WIDTH = 375;
const UNIT_PER_VIEWPORT_PIXEL = 0.042667;
const PIXEL_DENSITY = 2;
const DEFAULT_QUALITY = 85;
const AVATAR_QUALITY = 90;

export const placeholderImage = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><path fill="#8891a326" d="M0 0h48v48H0z"/>' +
    '<g fill="#8891a3"><circle cx="19" cy="19" r="2.5"/><path d="m14 32 7-8 4 4 4-6 6 10z"/></g></svg>',
)}`;

export function fullImageAddress(url: string, mediaBase: string): string {
  return url.startsWith(UPLOAD_PATH) ? mediaBase + url : url;
}

export interface ImageContext {
  mediaBase: string;
  viewportWidth: number;
  /** For a picture that is shown larger than any preset. */
  ownWidth?: number;
}

/** The address to load for an image field. The query is the form that Alibaba Cloud OSS understands. */
export function imageUrl(url: string | null | undefined, preset: ImagePreset, context: ImageContext): string {
  if (!url) return placeholderImage;
  const address = fullImageAddress(url, context.mediaBase);
  const isUpload = address.startsWith(context.mediaBase + UPLOAD_PATH);
  if (!isUpload || /\.ico$/i.test(address)) return address;
  const width =
    context.ownWidth ??
    Math.round(imagePresets[preset] * context.viewportWidth * UNIT_PER_VIEWPORT_PIXEL * PIXEL_DENSITY);
  const quality = preset.endsWith('Avatar') ? AVATAR_QUALITY : DEFAULT_QUALITY;
  return `${address}?x-oss-process=image/resize,w_${width}/quality,q_${quality}`;
}

export interface ImageShape {
  width: number;
  height: number;
}

/** An upload's name ends in its size, so that a page can hold its place. One from 0.1.0, or an outside address, has none. */
export function shapeOf(url: string): ImageShape | undefined {
  const [, width, height] = /[0-9a-f]{32}-(\d+)x(\d+)\.\w+$/.exec(url) ?? [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}
