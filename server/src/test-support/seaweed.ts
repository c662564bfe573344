import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { startReceiver } from './ports';

const PARTS = ['master', 'volume', 'filer', 's3'];
const PORT_FLAGS = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** SeaweedFS on loopback, with one bucket and one key pair. Gives the variables that point Plaza at it. */
export async function startSeaweed(folder) {
  const identity = {
    name: 'plaza',
    credentials: [{ accessKey: 'key', secretKey: 'secret' }],
    actions: ['Admin'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  // Held together, so that no two are the same.
  const holders = await Promise.all(PORT_FLAGS.map(() => startReceiver()));
  await Promise.all(holders.map(({ close }) => close()));
  const ports = Object.fromEntries(PORT_FLAGS.map((flag, index) => [flag, holders[index].port]));
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 16,
    'volume.max': 32,
    s3: true,
    's3.ip.bind': '127.0.0.1',
    's3.port.iceberg': 0,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    'filer.localSocket': join(folder, 'filer.sock'),
  };

  const weed = spawn(
    'weed',
    ['server', ...Object.entries(flags).map(([flag, value]) => `-${flag}=${value}`)],
    { cwd: folder, stdio: 'ignore', env: { PATH: process.env.PATH, HOME: folder } },
  );
  await once(weed, 'spawn').catch(() => {
    throw new Error(
      'The S3 test needs the `weed` program of SeaweedFS on the PATH. conda-forge has it as `seaweedfs`.',
    );
  });
  const ended = once(weed, 'close');
  const stop = async () => {
    weed.kill('SIGKILL');
    await ended;
    // No flag moves these.
    for (const part of PARTS)
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`, { force: true });
  };

  const url = `http://127.0.0.1:${ports['s3.port']}/plaza`;
  const client = new AwsClient({
    accessKeyId: 'key',
    secretAccessKey: 'secret',
    service: 's3',
    region: 'us-east-1',
    retries: 0,
  });
  const put = (address, body) =>
    client.fetch(address, { method: 'PUT', body }).then(
      ({ ok }) => ok,
      () => false,
    );
  // The bucket can be made well before the store takes a file.
  const deadline = Date.now() + 90_000;
  while (!(await put(url).then(() => put(`${url}/ready`, 'yes')))) {
    if (Date.now() > deadline) await stop().then(() => Promise.reject(new Error('SeaweedFS did not start')));
    await sleep(250);
  }
  return {
    variables: { PLAZA_S3_URL: url, PLAZA_S3_ACCESS_KEY_ID: 'key', PLAZA_S3_SECRET_ACCESS_KEY: 'secret' },
    keys: async () =>
      [
        ...(await (await client.fetch(`${url}?list-type=2&prefix=media/`)).text()).matchAll(
          /<Key>([^<]*[^/<])<\/Key>/g,
        ),
      ].map((match) => match[1]),
    stop,
  };
}
