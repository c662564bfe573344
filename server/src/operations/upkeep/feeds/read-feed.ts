import type { App } from '../../../catalogue/apps/shapes';
import { announceRelease } from '../../../catalogue/releases/manage';
import { entryMark, putMarks, readMarks, versionMark } from '../../../catalogue/releases/mark-queries';
import { findRelease, insertReleases } from '../../../catalogue/releases/queries';
import type { Writer } from '../../../platform/database/database';
import { textOf } from '../../../platform/fetching/decode';
import { faultOf } from '../../../platform/fetching/fault';
import { found } from '../../../platform/refusal';
import type { Site } from '../../../platform/site';
import { findWatchedWords } from '../../../services/watched-words/screening';
import type { Visitor } from '../jobs/visitor';
import { type Entry, parseEntries } from './entries';
import { feedAddressOf } from './feed-address';
import { findFeedRead, putFeedRead } from './queries';

const FEED_BYTES = 4 * 1024 * 1024;
const MAX_RELEASES_PER_READ = 10;

async function fetchEntries({ fetcher }: Site, address: string): Promise<Entry[]> {
  const accept = 'application/atom+xml,application/rss+xml,application/xml;q=0.9,*/*;q=0.5';
  const feed = await fetcher.get(address, { accept, maxBytes: FEED_BYTES });
  return parseEntries(await textOf(feed), feed.url.href);
}

const marksOf = ({ id, version }: Entry): string[] => [entryMark(id), versionMark(version)];

/** The entries that are new by both their id and their version. From now on, none of them is. */
async function takeNewEntries(tx: Writer, appId: number, entries: readonly Entry[]): Promise<Entry[]> {
  const marks = entries.flatMap(marksOf);
  const known = await readMarks(tx, appId, marks);
  await putMarks(tx, appId, marks);
  return entries.filter((entry) => {
    const isNew = !marksOf(entry).some((mark) => known.has(mark));
    for (const mark of marksOf(entry)) known.add(mark);
    return isNew;
  });
}

/** Returns its id, unless a watched word refuses it. */
async function addRelease(
  site: Site,
  tx: Writer,
  { id: appId }: App,
  entry: Entry,
): Promise<number | undefined> {
  const texts = { version: entry.version, notes: entry.readNotes() };
  if ((await findWatchedWords(tx, texts)).some(({ action }) => action === 'refuse')) return undefined;
  const releasedAt = entry.date && entry.date < tx.now ? entry.date : tx.now;
  const targetId = found((await insertReleases(tx, [{ ...texts, appId, releasedAt }]))[0]);
  await site.moderation.screenItem(tx, { targetType: 'release', targetId, authorId: null }, texts);
  return targetId;
}

export const readingFeeds: Visitor = (site) => async (seen) => {
  const url = feedAddressOf(seen);
  if (!url) return async () => ({});
  const entries = await fetchEntries(site, url).catch(faultOf);
  return async (tx, app) => {
    if (feedAddressOf(app) !== url) return {};
    const hasWorked = (await findFeedRead(tx, app.id, url))?.hasWorked ?? false;
    if (!Array.isArray(entries)) {
      await putFeedRead(tx, { appId: app.id, url, fault: entries, hasWorked });
      return { fault: entries };
    }
    await putFeedRead(tx, { appId: app.id, url, fault: null, hasWorked: true });

    // On a first read the whole feed is unknown, but only its newest entry is worth having, and none of it is news.
    const unknown = await takeNewEntries(tx, app.id, entries);
    const wanted = hasWorked
      ? unknown.slice(0, MAX_RELEASES_PER_READ)
      : unknown.filter((entry) => entry === entries[0]);
    let [isChanged, isNews] = [false, false];
    for (const entry of wanted.reverse()) {
      const id = await addRelease(site, tx, app, entry);
      if (!id) continue;
      isChanged = true;
      isNews ||= hasWorked && found(await findRelease(tx, id)).isPublic;
    }
    if (isNews) announceRelease(tx, app.id);
    return { isChanged };
  };
};
