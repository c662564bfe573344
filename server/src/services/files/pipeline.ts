import { limits } from '@plaza/shared-api';
import type { Sharp } from 'sharp';
import { fieldRefusal, type Refusal } from '../../platform/refusal';
import type { StoredFormat } from './formats';
import { inFastLane, inLoadingLane, inSlowLane, isSmall } from './lanes';

export interface Picture {
  bytes: Buffer;
  width: number;
  height: number;
}

interface Rendering {
  format: Exclude<StoredFormat, 'ico'>;
  quality: number;
  maxWidth?: number;
}

/** Upright. */
interface Shape {
  width: number;
  height: number;
  isAnimatable: boolean;
  isSmall: boolean;
}

const MAX_WIDTH = 3840;
const MAX_PIXELS = 13_000_000;
const READABLE_WIDTH = 1280;

/** Loaded on first use, which keeps start-up quick. */
async function loadSharp(): Promise<typeof import('sharp').default> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

function encode(image: Sharp, { format, quality }: Rendering): Sharp {
  if (format === 'jpg') return image.jpeg({ quality });
  if (format === 'webp') return image.webp({ quality });
  return format === 'png' ? image.png() : image.gif();
}

function tooManyPixels(): Refusal {
  const megapixels = limits.imagePixels / 1e6;
  return fieldRefusal('TOO_LARGE', 'file', {
    'zh-CN': `图片不能超过 ${megapixels * 100} 万像素，请缩小后再上传。`,
    en: `The image has more than ${megapixels} megapixels. Make it smaller, then upload it again.`,
  });
}

async function readShape(bytes: Buffer): Promise<Shape> {
  const header = await (await loadSharp())(bytes, { limitInputPixels: false }).metadata();
  const isAnimatable = header.format === 'gif' || header.format === 'webp';
  const pixels = header.width * header.height * (isAnimatable ? (header.pages ?? 1) : 1);
  if (pixels > limits.imagePixels) throw tooManyPixels();
  return { ...header.autoOrient, isAnimatable, isSmall: isSmall(header.format, pixels) };
}

/** No larger than a screen needs, but a long screenshot stays wide enough to read. */
function widestFor({ width, height }: Shape): number {
  const fitting = Math.floor(Math.sqrt((MAX_PIXELS * width) / height));
  return Math.min(Math.max(fitting, READABLE_WIDTH), MAX_WIDTH);
}

async function convert(bytes: Buffer, shape: Shape, rendering: Rendering): Promise<Picture> {
  const image = (await loadSharp())(bytes, {
    animated: shape.isAnimatable,
    autoOrient: true,
    failOn: 'error',
    limitInputPixels: limits.imagePixels,
  });
  const width = Math.min(widestFor(shape), rendering.maxWidth ?? MAX_WIDTH);
  if (width < shape.width) image.resize({ width });
  const { data, info } = await encode(image, rendering).toBuffer({ resolveWithObject: true });
  return { bytes: data, width: info.width, height: info.pageHeight ?? info.height };
}

/** Gives the picture if it is small, and otherwise only its shape. */
function tryFastLane(bytes: Buffer, rendering: Rendering): Promise<{ shape: Shape; picture?: Picture }> {
  return inFastLane(async () => {
    const shape = await readShape(bytes);
    return { shape, picture: shape.isSmall ? await convert(bytes, shape, rendering) : undefined };
  });
}

/** Decodes and encodes again: the result is upright, has no metadata, and is never enlarged. */
export async function render(bytes: Buffer, rendering: Rendering): Promise<Picture> {
  const { shape, picture } = await tryFastLane(bytes, rendering);
  return picture ?? inSlowLane(() => convert(bytes, shape, rendering));
}

/** `render` for a stored file, which a request does not hold in memory while it waits. */
export async function renderStored(load: () => Promise<Buffer>, rendering: Rendering): Promise<Picture> {
  const { shape, picture } = await inLoadingLane(async () => tryFastLane(await load(), rendering));
  return picture ?? inSlowLane(async () => convert(await load(), shape, rendering));
}

const SVG_SIDE = { min: 512, max: 2048 };
const SVG_SECONDS = 10;

/** Given bytes and no address, the renderer loads nothing that a drawing refers to, but for `data:` inside it. */
export function drawSvg(bytes: Buffer): Promise<Picture> {
  return inSlowLane(async () => {
    const { width, height } = await readShape(bytes);
    const side = Math.min(Math.max(width, height, SVG_SIDE.min), SVG_SIDE.max);
    const drawing = (await loadSharp())(bytes, { limitInputPixels: limits.imagePixels })
      .resize(side, side, { fit: 'inside' })
      .timeout({ seconds: SVG_SECONDS });
    const { data, info } = await drawing.png().toBuffer({ resolveWithObject: true });
    return { bytes: data, width: info.width, height: info.height };
  });
}

interface Square {
  side: number;
  /** How much of the side the picture may take. */
  share?: number;
  ground?: string;
}

/** The whole picture in the middle of a square PNG, so that a wide one is not cropped. */
export function drawSquare(bytes: Buffer, { side, share = 1, ground }: Square): Promise<Buffer> {
  return inSlowLane(async () => {
    const margin = Math.round((side * (1 - share)) / 2);
    const background = ground ?? '#0000';
    const image = (await loadSharp())(bytes, { limitInputPixels: limits.imagePixels })
      .resize(side - 2 * margin, side - 2 * margin, { fit: 'contain', background })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background });
    return (ground ? image.flatten({ background }) : image).png().toBuffer();
  });
}
