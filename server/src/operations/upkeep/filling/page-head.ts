import { limits } from '@plaza/shared-api';
import { Parser } from 'htmlparser2';
import { fitText, resolveAddress } from '../outside-text';

export interface PageHead {
  title: string | null;
  summary: string | null;
  /** The most promising first. */
  icons: string[];
}

type Attributes = Record<string, string | undefined>;

/** Far more than any head has. The parser slows down on endless nesting. */
const MAX_TAGS = 3000;
const TOUCH_ICON_WIDTH = 180;
const FAVICON_WIDTH = 32;
const VECTOR_WIDTH = 128;

function widthOf({ rel = '', sizes = '', type = '', href = '' }: Attributes): number {
  if (/svg/.test(type) || /\.svg(\?|$)/.test(href)) return VECTOR_WIDTH;
  return Number.parseInt(sizes, 10) || (/apple/i.test(rel) ? TOUCH_ICON_WIDTH : FAVICON_WIDTH);
}

export function parsePageHead(html: string, url: URL): PageHead {
  const meta = new Map<string, string>();
  const icons: Attributes[] = [];
  let base: string | undefined;
  let title: string | undefined;
  let text = '';
  let tagCount = 0;
  const parser: Parser = new Parser({
    onopentag(tag, attributes: Attributes) {
      const { name, property, content, rel = '', href } = attributes;
      const key = (property ?? name)?.toLowerCase();
      text = '';
      if (++tagCount > MAX_TAGS) parser.pause();
      // A drawing's title is not the page's.
      if (tag === 'svg') title ??= '';
      if (tag === 'base') base ??= resolveAddress(href, url.href);
      if (tag === 'meta' && key && content?.trim() && !meta.has(key)) meta.set(key, content);
      if (tag === 'link' && /(^|\s)(icon|apple-touch-icon(-precomposed)?)(\s|$)/i.test(rel))
        icons.push(attributes);
    },
    ontext(piece) {
      text += piece;
    },
    onclosetag(tag) {
      if (tag === 'title') title ??= text;
    },
  });
  parser.end(html);

  // Deeper in a site, its name is that of the host, such as a forge or a store.
  const siteName =
    url.pathname === '/' ? (meta.get('application-name') ?? meta.get('og:site_name')) : undefined;
  const declared = icons
    .sort((a, b) => widthOf(b) - widthOf(a))
    .flatMap(({ href }) => resolveAddress(href, base ?? url.href) ?? []);
  return {
    title: fitText(siteName ?? meta.get('og:title') ?? title, limits.title),
    summary: fitText(meta.get('description') ?? meta.get('og:description'), limits.summary),
    icons: [...new Set([...declared.slice(0, 2), new URL('/favicon.ico', url).href])],
  };
}
