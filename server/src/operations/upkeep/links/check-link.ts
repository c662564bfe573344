import type { Fault } from '@plaza/shared-api';
import type { App } from '../../../catalogue/apps/shapes';
import type { Writer } from '../../../platform/database/database';
import { faultOf } from '../../../platform/fetching/fault';
import type { Site } from '../../../platform/site';
import { after, DAY, dayOf } from '../../../platform/time';
import type { Visitor } from '../jobs/visitor';
import { findLinkCheck, listLikelyLinks, putLinkCheck } from './queries';

const WEEK = 7;
const WITNESSES = 5;
/** The page is there, but not for a robot. */
const TURNED_AWAY = [401, 403];
const TOO_MANY_REQUESTS = 429;

/** Undefined if the link works. It is a GET, because many sites answer a HEAD wrongly, but no body is read. */
async function probe({ fetcher }: Site, link: string): Promise<Fault | undefined> {
  const fault = await fetcher
    .get(link, { accept: 'text/html,*/*;q=0.5', maxBytes: 0 })
    .then(() => undefined, faultOf);
  return TURNED_AWAY.includes(fault?.status ?? 0) ? undefined : fault;
}

/** What an outage of our own network, resolver or clock would also look like. */
const isSilence = ({ cause }: Fault): boolean =>
  ['noHost', 'noConnection', 'certificate', 'slow'].includes(cause);

/** Asks a few other listed sites, since Plaza knows no address of its own to try. */
async function isOnline(site: Site): Promise<boolean> {
  const links = await listLikelyLinks(site.database.reader);
  const witnesses = [...new Map(links.map((link) => [new URL(link).host, link])).values()].slice(
    0,
    WITNESSES,
  );
  for (const link of witnesses) {
    const fault = await probe(site, link);
    if (!fault || fault.status !== null) return true;
  }
  return false;
}

/** These tell nothing about the link, either way. */
const isInconclusive = ({ cause, status }: Fault): boolean =>
  cause === 'private' || cause === 'offline' || status === TOO_MANY_REQUESTS;

async function recordCheck(tx: Writer, app: App, fault: Fault | undefined): Promise<void> {
  const today = dayOf(tx.now, tx.timeZone);
  const earlier = fault && (await findLinkCheck(tx, app));
  const isFailure = fault && !isInconclusive(fault) && earlier?.lastFailedDay !== today;
  const failedDays = (earlier?.failedDays ?? 0) + (isFailure ? 1 : 0);
  const daysToWait = failedDays > 0 || fault?.cause === 'offline' ? 1 : WEEK;
  await putLinkCheck(tx, {
    appId: app.id,
    url: app.link,
    fault: fault ?? null,
    checkedAt: tx.now,
    workedAt: fault ? (earlier?.workedAt ?? null) : tx.now,
    dueDay: dayOf(after(new Date(today), daysToWait * DAY), 'UTC'),
    failedDays,
    lastFailedDay: isFailure ? today : (earlier?.lastFailedDay ?? null),
  });
}

export const checkingLinks: Visitor = (site) => {
  let online: Promise<boolean> | undefined;
  return async ({ link }) => {
    let fault = await probe(site, link);
    if (fault && isSilence(fault)) {
      online ??= isOnline(site);
      if (!(await online)) fault = { cause: 'offline', status: null };
    }
    return async (tx, app) => {
      if (app.link !== link) return {};
      await recordCheck(tx, app, fault);
      return { fault: fault?.status === TOO_MANY_REQUESTS ? undefined : fault };
    };
  };
};
