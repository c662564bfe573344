import { unescape as percentDecode } from 'node:querystring';
import { limits } from '@plaza/shared-api';
import type { AnyFeed } from 'feedsmith';
import { FetchFault } from '../../../platform/fetching/fault';
import { fitText } from '../outside-text';
import { toMarkdown } from './to-markdown';

export interface Entry {
  id: string;
  version: string;
  date: Date | undefined;
  /** Worked out only for an entry that becomes a release. */
  readNotes(): string | null;
}

type Written = Partial<Record<'id' | 'title' | 'link' | 'date' | 'body', string>> & { isHtml: boolean };

const MAX_ENTRIES = 100;
/** A forge's entry may have any title, but its address ends in the tag. */
const TAG_IN_LINK = /\/(?:releases\/tag|-\/releases)\/([^?#]+)/;
const VERSION_IN_TITLE = /\bv?\d+(?:\.\d+)+(?:[.+-]?[a-z\d])*(?: (?:alpha|beta|rc|preview|build) ?\d*\b)?/i;

function readWritten({ format, feed }: AnyFeed): Written[] {
  if (format === 'atom')
    return (feed.entries ?? []).map(({ id, title, links, published, updated, content, summary }) => {
      const body = content?.value ? content : summary;
      const link = links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href;
      const isHtml = /html/.test(body?.type ?? '');
      return { id, title: title?.value, link, date: published ?? updated, body: body?.value, isHtml };
    });
  if (format !== 'rss') throw new Error(`A ${format} feed is not read`);
  return (feed.items ?? []).map(({ guid, title, link, pubDate, content, description }) => ({
    id: guid?.value,
    title,
    link,
    date: pubDate,
    body: content?.encoded ?? description,
    isHtml: true,
  }));
}

function toEntry({ id, title, link, date, body = '', isHtml }: Written, base: string): Entry[] {
  const tag = TAG_IN_LINK.exec(link ?? '')?.[1];
  const name = fitText(title, limits.summary) ?? '';
  const version = fitText(
    tag ? percentDecode(tag) : (VERSION_IN_TITLE.exec(name)?.[0] ?? name),
    limits.version,
  );
  if (!version) return [];
  const time = Date.parse(date ?? '');
  const readNotes = (): string | null =>
    fitText(isHtml ? toMarkdown(body, base) : body, limits.description, { multiline: true });
  // Not by its link where it has no id: a changelog's entries often share one.
  return [{ id: id ?? version, version, date: time > 0 ? new Date(time) : undefined, readNotes }];
}

/** The newest entries of an Atom or RSS feed, newest first. Without dates, the feed's own order counts. */
export async function parseEntries(xml: string, base: string): Promise<Entry[]> {
  const { parseFeed } = await import('feedsmith');
  let written: Written[];
  try {
    written = readWritten(parseFeed(xml));
  } catch {
    throw new FetchFault('notFeed');
  }
  const timeOf = ({ date }: Written): number => Date.parse(date ?? '') || 0;
  return written
    .sort((a, b) => timeOf(b) - timeOf(a))
    .slice(0, MAX_ENTRIES)
    .flatMap((entry) => toEntry(entry, base));
}
