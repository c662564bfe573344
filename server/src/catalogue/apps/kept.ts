import type { AppSort, Page, ParsedInput } from '@plaza/shared-api';
import { schemas } from '@plaza/shared-api/schemas';
import { LRUCache } from 'lru-cache';
import type { Reader } from '../../platform/database/database';
import { createSerializer, type Json } from '../../platform/http/projection';
import { readPublicCards } from './card-queries';
import type { Card } from './shapes';
import { readCardStamps, readListStamp } from './stamp-queries';

const MAX_CARD_BYTES = 16 * 1024 * 1024;
const MAX_LISTS = 5000;
/** Every visit or rating would make these stale. */
const restlessSorts: readonly AppSort[] = ['popular', 'rating'];

const serialize = createSerializer(schemas.listApps.output);
const encoder = new TextEncoder();

/** What a process keeps in memory of the public apps, each piece under its stamp. */
export interface Kept {
  /** A page of ids. `read` is called unless that page is kept. */
  list(db: Reader, input: ParsedInput<'listApps'>, read: () => Promise<Page<number>>): Promise<Page<number>>;
  /** The cards of those of the apps that are public. */
  cards(db: Reader, ids: readonly number[]): Promise<Json<Card>[]>;
}

export function createKept(): Kept {
  const lists = new LRUCache<string, { stamp: number; page: Promise<Page<number>> }>({ max: MAX_LISTS });
  const cards = new LRUCache<number, { stamp: number; json: Json<Card> }>({
    maxSize: MAX_CARD_BYTES,
    sizeCalculation: ({ json }) => json.length,
  });

  return {
    async list(db, input, read) {
      if (restlessSorts.includes(input.sort)) return read();
      const [key, stamp] = [JSON.stringify(input), await readListStamp(db)];
      const kept = lists.get(key);
      if (kept?.stamp === stamp) return kept.page;
      // Kept while it is being read, so that a crowd which asks for one page reads it once.
      const page = read();
      lists.set(key, { stamp, page });
      page.catch(() => lists.delete(key));
      return page;
    },

    async cards(db, ids) {
      const stampOf = await readCardStamps(db, ids);
      const found = ids.map((id) => {
        const card = cards.get(id);
        return card?.stamp === stampOf(id) ? card.json : undefined;
      });
      const missing = ids.filter((_, place) => !found[place]);
      for (const card of await readPublicCards(db, missing)) {
        const id = card.applicationId;
        // Not `Buffer.from`, whose small buffers each hold on to the whole pool that they were cut from.
        const json = encoder.encode(serialize(card));
        cards.set(id, { stamp: stampOf(id), json });
        found[ids.indexOf(id)] = json;
      }
      return found.filter((json) => json !== undefined);
    },
  };
}
