import { setTimeout as sleep } from 'node:timers/promises';
import { createAgent } from '../../src/test-support/cast';
import { builtProgram, servePlaza } from '../../src/test-support/process';
import { startProxy } from '../../src/test-support/tcp-proxy';
import { applyLoad, checkProbes } from '../load';
import { megabytesOf } from '../memory';
import { tokenOf } from '../seed';
import { ADMIN_PASSWORD } from '../single-requests';
import { printHead, printRow } from '../table';
import { startBystanders } from './bystanders';
import { type Agent, type Stage, scenariosAt } from './scenarios';
import { seedPressure } from './seed';

type Variables = Record<string, string>;

/** A new server each time, so that one scenario's memory is not counted for the next. */
async function onStage(
  variables: Variables,
  act: (stage: Stage, pid: number) => Promise<void>,
): Promise<void> {
  const { url, pid, stop } = await servePlaza(builtProgram, variables);
  const newAgent = (): Agent => createAgent((path: string, init: RequestInit) => fetch(url + path, init));
  try {
    const admin = newAgent();
    await admin.staffSignIn({ username: 'admin', password: ADMIN_PASSWORD });
    const asUser = (id: number): Agent => {
      const agent = newAgent();
      agent.cookies.set('plaza_user', tokenOf(id));
      return agent;
    };
    await act({ url, admin, asUser, staffCookie: `plaza_staff=${admin.cookies.get('plaza_staff')}` }, pid);
  } finally {
    await stop();
  }
}

async function measureVisits({ url }: Stage): Promise<void> {
  printHead('Clients visiting 32 apps', 'Per second');
  const probes = Array.from({ length: 32 }, (_, index) => ({
    path: '/visits',
    body: { targetType: 'app', targetId: index + 1 },
    isRight: ({ success }: { success: boolean }) => success,
  }));
  await checkProbes(url, probes);
  for (const connections of [1, 32]) {
    await applyLoad(url, probes, { seconds: 2, connections });
    printRow(connections, (await applyLoad(url, probes, { seconds: 5, connections })).perSecond);
  }
}

async function measureSilence(variables: Variables): Promise<void> {
  const proxy = await startProxy(variables.PLAZA_DATABASE_URL);
  await onStage({ ...variables, PLAZA_DATABASE_URL: proxy.url }, async ({ url }) => {
    const isHealthy = async (): Promise<boolean> => (await fetch(`${url}/api/health`)).ok;
    await Promise.all(Array.from({ length: 20 }, isHealthy));
    proxy.silence();
    const start = performance.now();
    if (await isHealthy()) throw new Error('A silent database passed for healthy');
    const refusedAfter = performance.now() - start;
    while (!(await isHealthy())) await sleep(50);
    printHead('Silent connections: 503 after, ms', 'Healthy again after, ms');
    printRow(refusedAfter, performance.now() - start);
  });
  proxy.close();
}

export async function measurePressure(variables: Variables, scale: number, only: string): Promise<void> {
  await seedPressure(variables, scale);
  if (!only) await onStage(variables, measureVisits);
  if (!only && variables.PLAZA_DATABASE_URL) await measureSilence(variables);

  printHead(
    'Request',
    'Takes, ms',
    'Slowest read',
    'Slowest small image',
    'Slowest write',
    'Writes refused',
    'MB before',
    'Peak MB',
  );
  for (const scenario of scenariosAt(scale).filter(({ name }) => new RegExp(only).test(name))) {
    await onStage({ ...variables, ...scenario.variables }, async (stage, pid) => {
      const act = await scenario.prepare(stage);
      const stopBystanders = await startBystanders(stage, pid);
      await sleep(500);
      const [before, start] = [megabytesOf(pid), performance.now()];
      await act();
      const duration = performance.now() - start;
      const { read, image, write, refusedWrites, peakMegabytes } = await stopBystanders();
      printRow(
        scenario.name,
        duration,
        read,
        image,
        write,
        refusedWrites,
        before,
        Math.max(before, peakMegabytes),
      );
    });
  }
}
