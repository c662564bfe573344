import MarkdownIt from 'markdown-it';
import { isInAppPath, normalizeLink } from './link';

export interface Address {
  start: number;
  end: number;
  href: string;
}

const finder = new MarkdownIt('zero').linkify.set({ fuzzyLink: true }).tlds(['app', 'dev'], true);

/** Chinese puts no space after an address, and the finder would read on to the end of the sentence. */
const unbrokenText = /[^\s*\u2010-\u2027\u2e80-\u9fff\uac00-\ud7af\uf900-\uffef]+/g;

/** Most short endings are also file types (`.md`, `.py`, `.app`), and `ASP.NET` is a name. */
const evidentHost = /^(www\.|[\w.-]+\.(com|org|net|edu|gov|cn|io|dev)($|[:/?#]))/;

/** Where a written link may lead: the web, mail or a page of this site. Otherwise null. */
export function linkTarget(written: string): string | null {
  if (isInAppPath(written) || /^mailto:[^\s@]+@[^\s@]+$/i.test(written)) return written;
  return /^https?:/i.test(written) || evidentHost.test(written) ? normalizeLink(written) : null;
}

/** The web and mail addresses that stand bare in a text, in order. */
export function findAddresses(text: string): Address[] {
  return [...text.matchAll(unbrokenText)].flatMap(({ 0: part, index: offset }) => {
    const matches = /[.:]./.test(part) ? (finder.match(part) ?? []) : [];
    return matches.flatMap(({ schema, raw, url, index, lastIndex }) => {
      const href = linkTarget(schema === 'mailto:' ? url : raw);
      const isPartOfAnother = part[lastIndex] === '@';
      return href && !isPartOfAnother ? [{ start: offset + index, end: offset + lastIndex, href }] : [];
    });
  });
}
