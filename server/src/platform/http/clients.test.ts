import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { fakeClients } from '../../test-support/clients';
import { startSite } from '../../test-support/site';

test('any page gets its client afresh, assets are cached for good, and a missing script is not a page', async () => {
  const guest = (await startSite({}, { clients: fakeClients() })).guest();
  const look = async (path) => {
    const response = await guest.request('GET', path);
    return [
      response.status,
      response.headers.get('cache-control'),
      /<body>(\w+)/.exec(await response.text())?.[1],
    ];
  };
  for (const path of ['/', '/my/USER']) expect(await look(path)).toEqual([200, 'no-cache', 'mobile']);
  for (const path of ['/admin/', '/admin/users/1'])
    expect(await look(path)).toEqual([200, 'no-cache', 'admin']);
  for (const base of ['', '/admin']) {
    expect(await look(`${base}/assets/main-1a2b.js`)).toEqual([
      200,
      'public, max-age=31536000, immutable',
      undefined,
    ]);
    expect(await look(`${base}/assets/old.js`)).toEqual([404, 'no-store', undefined]);
  }
});

test('no path climbs out of the media or client folders', async () => {
  const plaza = await startSite({}, { clients: fakeClients() });
  const { port } = new URL(await plaza.listen());
  for (const base of ['/media/', '/', '/admin/', '/assets/../']) {
    for (const climb of ['../', '..%2f', '%2e%2e/', '..%5c', '%252e%252e%252f', '%00/../']) {
      // `fetch` would resolve the dots before sending.
      const [response] = await once(
        get({ host: '127.0.0.1', port, path: `${base}${climb}secret.txt`, agent: false }),
        'response',
      );
      expect(await text(response)).not.toContain('top secret');
      expect(response.statusCode, base + climb).toBeLessThan(500);
    }
  }
  await expect(plaza.site.storage.get('../plaza.sqlite')).rejects.toThrow('leaves the media folder');
});
