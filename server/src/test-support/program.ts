import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { inject, onTestFinished } from 'vitest';
import config from '../../rolldown.config';
import { createCast, PASSWORD } from './cast';
import { startReceiver } from './ports';
import { runPlaza, servePlaza } from './process';

let bundling: Promise<string> | undefined;

/** The program as it is shipped, made from the present source. */
export function bundledProgram() {
  const dir = join(inject('scratch'), `program-${process.pid}`);
  bundling ??= build({
    ...config,
    cwd: join(import.meta.dirname, '..', '..'),
    logLevel: 'silent',
    output: { ...config.output, dir },
  }).then(() => {
    writeFileSync(join(dir, 'package.json'), '{"type":"module"}');
    return join(dir, 'plaza.js');
  });
  return bundling;
}

export const runCommand = async (args, variables, input = '') =>
  runPlaza(await bundledProgram(), args, variables, input);

/** A server process that ends with the test at the latest. */
export async function startServer(variables, args = []) {
  const server = await servePlaza(await bundledProgram(), variables, args);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** The variables of a site whose codes the test can read, and makers of people that call `urlOf()`. */
export async function prepareServers(store) {
  const webhook = await startReceiver();
  onTestFinished(webhook.close);
  const lastCodeFor = (contact) =>
    webhook.requests.map(({ body }) => JSON.parse(body)).findLast(({ to }) => to === contact)?.code;
  return {
    variables: {
      ...store,
      PLAZA_ADMIN_PASSWORD: PASSWORD,
      PLAZA_CODE_WEBHOOK_URL: webhook.url,
      PLAZA_RATE_LIMITS: 'off',
      PLAZA_LOG_LEVEL: 'error',
    },
    castAt: (urlOf) => createCast((path, init) => fetch(urlOf() + path, init), lastCodeFor),
  };
}
