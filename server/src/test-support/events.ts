import { once } from 'node:events';
import { get } from 'node:http';
import { onTestFinished, vi } from 'vitest';

/** Waits for what another connection or process brings about. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** Opens the event stream of `agent`, and gathers what arrives. */
export async function listenTo(url, agent) {
  const cookie = [...agent.cookies].map((pair) => pair.join('=')).join('; ');
  const request = get(`${url}/api/events`, { headers: { cookie }, agent: false });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, 'response');
  const events = [];
  let unfinished = '';
  response.setEncoding('utf8').on('data', (piece) => {
    const blocks = (unfinished + piece).split('\n\n');
    unfinished = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(block) ?? [];
      if (name) events.push({ name, data: JSON.parse(data) });
    }
  });
  return {
    status: response.statusCode,
    headers: response.headers,
    ended: new Promise((resolve) => response.on('error', () => {}).once('close', resolve)),
    heard: (wanted) => events.filter(({ name }) => name === wanted).map(({ data }) => data),
  };
}
