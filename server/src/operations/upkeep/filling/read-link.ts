import { describeFault, type ParsedInput, type Result } from '@plaza/shared-api';
import pTimeout from 'p-timeout';
import type { StaffCaller } from '../../../platform/caller';
import { textOf } from '../../../platform/fetching/decode';
import { FetchFault, faultOf } from '../../../platform/fetching/fault';
import type { Fetcher } from '../../../platform/fetching/fetcher';
import { both } from '../../../platform/in-both-languages';
import { invalid } from '../../../platform/refusal';
import type { Site } from '../../../platform/site';
import { SECOND } from '../../../platform/time';
import { audit } from '../../../services/audit/audit';
import { copyImage } from './copy-image';
import { parsePageHead } from './page-head';

type Details = Result<'readLink'>;

const PAGE_BYTES = 1024 * 1024;
/** For the page and its icon together. The console gives up on a request soon after. */
const FORM_PATIENCE = 12 * SECOND;

async function copyFirstIcon(site: Site, addresses: readonly string[]): Promise<string | null> {
  for (const address of addresses) {
    const copy = await copyImage(site, address).catch(faultOf);
    if (typeof copy === 'string') return copy;
    // The rest are most likely on the same host, and someone may be waiting.
    if (copy.cause === 'slow') break;
  }
  return null;
}

export async function fetchDetails(
  site: Site,
  { link, withIcon }: ParsedInput<'readLink'>,
): Promise<Details> {
  const page = await site.fetcher.get(link, {
    accept: 'text/html,*/*;q=0.5',
    maxBytes: PAGE_BYTES,
    mayBeCut: true,
  });
  if (page.contentType && !/html/i.test(page.contentType)) throw new FetchFault('notPage');
  const { icons, ...texts } = parsePageHead(await textOf(page), page.url);
  return { ...texts, imageUrl: withIcon ? await copyFirstIcon(site, icons) : null };
}

function impatient(fetcher: Fetcher): Fetcher {
  const deadline = performance.now() + FORM_PATIENCE;
  const get: Fetcher['get'] = (address, wanted) =>
    pTimeout(fetcher.get(address, wanted), {
      milliseconds: Math.max(1, deadline - performance.now()),
      message: new FetchFault('slow'),
    });
  return { ...fetcher, get };
}

export async function readLink(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'readLink'>,
): Promise<Details> {
  const details = await fetchDetails({ ...site, fetcher: impatient(site.fetcher) }, input).catch(
    (error: unknown) => {
      throw invalid('link', both(...describeFault(faultOf(error))));
    },
  );
  return site.database.write(async (tx) => {
    // Only the host: the rest of the link may be what an owner wrote.
    await audit(tx, caller, {
      action: 'upkeep.fetch',
      targetId: null,
      after: { host: new URL(input.link).host },
    });
    return details;
  });
}
