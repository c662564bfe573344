import { connect, type Socket } from 'node:net';
import { brotliDecompressSync } from 'node:zlib';

export interface Probe {
  path: string;
  cookie?: string;
  /** Makes it a POST. */
  body?: object;
  /** Its path is a page's, and not under `/api`. It is asked for compressed, as a crawler does. */
  isPage?: true;
  /** Given the parsed reply, or the page's HTML. */
  isRight(reply: never): boolean;
}

export interface LoadResult {
  perSecond: number;
  latencies: number[];
  meanBytes: number;
}

interface Load {
  /** Goes on from the probe where it last stopped. */
  apply(seconds: number): Promise<LoadResult>;
  close(): void;
}

const CONNECTIONS = 32;
const CHECK_EVERY = 50;

function toBytes({ path, cookie, body, isPage }: Probe): Buffer {
  const json = body ? JSON.stringify(body) : '';
  const headers = [
    'Host: bench',
    isPage && 'Accept-Encoding: br',
    cookie && `Cookie: ${cookie}`,
    body && `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}`,
  ];
  return Buffer.from(
    `${body ? 'POST' : 'GET'} ${isPage ? '' : '/api'}${path} HTTP/1.1\r\n${headers.filter(Boolean).join('\r\n')}\r\n\r\n${json}`,
  );
}

const replyIn = (body: Buffer, { isPage }: Probe): never =>
  (isPage ? brotliDecompressSync(body).toString() : JSON.parse(body.toString())) as never;

export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

/**
 * Sends the probes round and round on kept-alive connections. It speaks to raw sockets, because a general
 * client on the same machine tops out below bare `node:http`, which would lower the ceiling and flatter each share.
 * Every status is checked, and every fiftieth body.
 */
export function createLoad(port: number, probes: readonly Probe[], connections = CONNECTIONS): Load {
  const sockets = Array.from({ length: connections }, () =>
    connect({ port, host: '127.0.0.1', noDelay: true }),
  );
  const requests = probes.map(toBytes);
  let sent = 0;

  function drive(socket: Socket, end: number, latencies: number[], sizes: number[]): Promise<void> {
    return new Promise<void>((resolve, reject) => {
      let received: Buffer = Buffer.alloc(0);
      let [index, startedAt] = [0, 0];
      const next = (): void => {
        [index, startedAt] = [sent++ % probes.length, performance.now()];
        if (startedAt < end) socket.write(requests[index] as Buffer);
        else resolve();
      };
      socket.on('error', reject).on('data', (piece) => {
        received = received.length > 0 ? Buffer.concat([received, piece]) : piece;
        const start = received.indexOf('\r\n\r\n') + 4;
        const head = received.toString('latin1', 0, start);
        const length = Number(/content-length: (\d+)/i.exec(head)?.[1]);
        if (start < 4 || received.length < start + length) return;

        const probe = probes[index] as Probe;
        const isChecked = latencies.push(performance.now() - startedAt) % CHECK_EVERY === 1;
        if (
          !head.startsWith('HTTP/1.1 200') ||
          (isChecked && !probe.isRight(replyIn(received.subarray(start), probe)))
        ) {
          return reject(
            new Error(`A wrong reply to ${probe.path}: ${received.toString('utf8', start, start + 500)}`),
          );
        }
        sizes.push(length);
        received = received.subarray(0, 0);
        next();
      });
      next();
    }).finally(() => socket.removeAllListeners('data').removeAllListeners('error'));
  }

  return {
    async apply(seconds) {
      const [latencies, sizes]: [number[], number[]] = [[], []];
      const startedAt = performance.now();
      await Promise.all(sockets.map((socket) => drive(socket, startedAt + seconds * 1000, latencies, sizes)));
      return {
        perSecond: (latencies.length * 1000) / (performance.now() - startedAt),
        latencies,
        meanBytes: Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length),
      };
    },
    close() {
      for (const socket of sockets) socket.destroy();
    },
  };
}
