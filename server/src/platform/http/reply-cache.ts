/** Gives the body that `make` gave for this address before, if nothing at all has been written since. */
export type ReplyCache = (address: string, make: () => Promise<Buffer>) => Promise<Buffer>;

interface Shelf {
  version: string;
  bodies: Map<string, Buffer>;
  bytes: number;
}

const MAX_BYTES = 8 * 1024 * 1024;

/** Any write empties it, so it needs no eviction order: a full one is emptied too. */
export function createReplyCache(readVersion: () => Promise<string>, maxBytes = MAX_BYTES): ReplyCache {
  let latest: Shelf | undefined;
  return async (address, make) => {
    // Read first, so that a body is never older than the version that it is kept under.
    const version = await readVersion();
    if (latest?.version !== version || latest.bytes > maxBytes)
      latest = { version, bodies: new Map(), bytes: 0 };
    const shelf = latest;
    const kept = shelf.bodies.get(address);
    if (kept) return kept;

    const body = await make();
    shelf.bodies.set(address, body);
    // A small buffer holds on to the whole pool that it was cut from.
    shelf.bytes += address.length + body.buffer.byteLength;
    return body;
  };
}
