import { schemas } from '@plaza/shared-api/schemas';
import { LRUCache } from 'lru-cache';
import type { Reader } from '../../platform/database/database';
import { createSerializer, type Json } from '../../platform/http/projection';
import { readPublicCards, type Stamped } from './card-queries';
import type { Card } from './shapes';

const MAX_BYTES = 16 * 1024 * 1024;

const serialize = createSerializer(schemas.listApps.output);
const encoder = new TextEncoder();

/**
 * Gives the cards of these apps as JSON. A list asks the database for its ids and stamps every time, and a card is
 * used again only under the stamp that it was read with. So no change, by any process, leaves one stale.
 */
export type KeptCards = (db: Reader, apps: readonly Stamped[]) => Promise<Json<Card>[]>;

export function keepCards(): KeptCards {
  const kept = new LRUCache<number, { stamp: number; json: Json<Card> }>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ json }) => json.length,
  });
  return async (db, apps) => {
    const cards = new Map<number, Json<Card>>();
    const missing: number[] = [];
    for (const { id, stamp } of apps) {
      const card = kept.get(id);
      if (card?.stamp === stamp) cards.set(id, card.json);
      else missing.push(id);
    }
    for (const card of await readPublicCards(db, missing)) {
      // Not `Buffer.from`, whose small buffers each hold on to the whole pool that they were cut from.
      const json = encoder.encode(serialize(card));
      kept.set(card.id, { stamp: card.stamp, json });
      cards.set(card.id, json);
    }
    return apps.map(({ id }) => cards.get(id)).filter((json) => json !== undefined);
  };
}
