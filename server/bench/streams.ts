import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { percentile } from './load';
import type { Size } from './seed';
import { call } from './single-requests';
import { cookieOf } from './workloads';

export const STREAM_COUNT = 5000;
const DELIVERIES = 1000;

/** Opens the streams, and times messages from before their request to their arrival as an event. */
export async function holdStreams(
  url: string,
  size: Size,
  readMegabytes: () => number,
): Promise<{ megabytes: number; p99: number }> {
  const streams: IncomingMessage[] = [];
  for (let index = 0; index < STREAM_COUNT; index++) {
    const [stream] = (await once(
      get(`${url}/api/events`, { agent: false, headers: { cookie: cookieOf(size.users - index) } }),
      'response',
    )) as [IncomingMessage];
    if (stream.statusCode !== 200) throw new Error(`A stream was answered ${stream.statusCode}`);
    streams.push(stream.resume());
  }

  const delays: number[] = [];
  for (let count = 0; count < DELIVERIES; count++) {
    const index = (count * 7) % STREAM_COUNT;
    const content = `Delivery ${count}`;
    const startedAt = performance.now();
    const arrival = new Promise<void>((resolve) =>
      streams[index]?.on('data', (piece: Buffer) => piece.includes(content) && resolve()),
    );
    await Promise.all([
      arrival.then(() => delays.push(performance.now() - startedAt)),
      call(url, '/messages/send-to-publisher', cookieOf(size.users - index), {
        publisherId: 2,
        content,
      }).then((reply) => reply.text()),
    ]);
  }
  const megabytes = readMegabytes();
  for (const stream of streams) stream.destroy();
  return { megabytes, p99: percentile(delays, 0.99) };
}
