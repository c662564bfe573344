// Bare node:http, which answers /api/<n> with a JSON body of n bytes.
import { createServer } from 'node:http';

const bodies = new Map();

const server = createServer((request, response) => {
  if (!bodies.has(request.url))
    bodies.set(
      request.url,
      Buffer.from(JSON.stringify('x'.repeat(Number(request.url.slice('/api/'.length)) - 2))),
    );
  const body = bodies.get(request.url);
  response.writeHead(200, { 'Content-Type': 'application/json', 'Content-Length': body.length }).end(body);
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
