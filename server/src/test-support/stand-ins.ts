import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import dnsPacket from 'dns-packet';

/** Names under `.test` lead to loopback and no other name exists, so no test can reach a real site by name. */
export async function resolveStandIn(hostname) {
  if (hostname.endsWith('.test')) return [{ address: '127.0.0.1', family: 4 }];
  throw Object.assign(new Error(`${hostname} is no stand-in`), { code: 'ENOTFOUND' });
}

export const ALLOW_STAND_INS = { PLAZA_FETCH_ALLOW: '127.0.0.1/32' };

/**
 * A web site on loopback. `pages` maps a path to its HTML, its bytes, a status, or a function that answers.
 * A test may change them as it goes. Any other path is 404.
 */
export async function openStandIn(pages = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const page = pages[request.url] ?? 404;
    if (typeof page === 'function') page(response, request);
    else if (typeof page === 'number') response.writeHead(page).end();
    else
      response
        .writeHead(200, { 'content-type': typeof page === 'string' ? 'text/html' : 'image/png' })
        .end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    pages,
    requests,
    port,
    at: (path, host = '127.0.0.1') => `http://${host}:${port}${path}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

const [NO_SUCH_NAME, SERVER_FAILURE] = [3, 2];

/** A name server on loopback. `records` maps a name to its TXT records, or to 'fails'. No other name exists. */
export async function openNameServer(records = {}) {
  const socket = createSocket('udp4').on('message', (query, { port, address }) => {
    const { id, questions } = dnsPacket.decode(query);
    const { name, type } = questions[0];
    const known = records[name.toLowerCase()];
    const flags = known === 'fails' ? SERVER_FAILURE : known ? 0 : NO_SUCH_NAME;
    const answers =
      flags === 0 && type === 'TXT' ? known.map((data) => ({ name, type, ttl: 300, data })) : [];
    socket.send(dnsPacket.encode({ id, type: 'response', flags, questions, answers }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return {
    records,
    variables: { PLAZA_DNS_SERVERS: `127.0.0.1:${socket.address().port}` },
    close: () => socket.close(),
  };
}
