import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** An SMTP server on loopback that keeps what it is sent, and refuses addresses that start with `gone`. */
export async function startMailServer() {
  const mails = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ password }, _, done) =>
      password === 'p@ss' ? done(null, { user: 'plaza' }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('gone') ? new Error(`<${address}> is unknown here`) : undefined),
    async onData(stream, { envelope }, done) {
      const [head, ...rest] = (await text(stream)).split('\r\n\r\n');
      const body = rest.join('\n\n');
      mails.push({
        to: envelope.rcptTo.map(({ address }) => address),
        head,
        body: /: base64/.test(head) ? Buffer.from(body, 'base64').toString() : body.replaceAll('=\r\n', ''),
      });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return {
    mails,
    variables: {
      PLAZA_SMTP_URL: `smtp://plaza:p%40ss@127.0.0.1:${server.server.address().port}`,
      PLAZA_SMTP_FROM: 'Plaza <plaza@example.com>',
    },
  };
}
