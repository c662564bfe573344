// Bare node:http, which answers every request with a body of as many bytes as its argument says.
import { createServer } from 'node:http';

const body = Buffer.alloc(Number(process.argv[2]), ' ');

const server = createServer((_, response) => {
  response.writeHead(200, { 'Content-Type': 'application/json', 'Content-Length': body.length }).end(body);
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
