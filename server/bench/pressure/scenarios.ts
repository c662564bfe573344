import { randomBytes } from 'node:crypto';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import type { createAgent } from '../../src/test-support/cast';
import { applyLoad, checkProbes } from '../load';
import { SYLLABLES } from '../text';
import { cast, heavyAt, site } from './seed';

export type Agent = ReturnType<typeof createAgent>;

export interface Stage {
  url: string;
  admin: Agent;
  staffCookie: string;
  asUser(id: number): Agent;
}

export interface Scenario {
  name: string;
  variables?: Record<string, string>;
  /** Does what is not measured, and gives what is. */
  prepare(stage: Stage): Promise<() => Promise<unknown>>;
}

const count = (number: number): string => number.toLocaleString('en');
const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** Reads a reply to its end, and fails on any status but 200 or on too few bytes. */
async function drain(agent: Agent, path: string, leastBytes = 1): Promise<void> {
  const response: Response = await agent.request('GET', path);
  let bytes = 0;
  for await (const piece of response.body ?? []) bytes += piece.length;
  if (!response.ok || bytes < leastBytes)
    throw new Error(`${path} answered ${response.status} with ${bytes} bytes`);
}

const noise = (side: number): sharp.Sharp =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } });

let hugeWebp: Promise<Buffer> | undefined;
function makeHugeWebp(): Promise<Buffer> {
  hugeWebp ??= noise(800).resize(7740).webp({ effort: 0, quality: 60 }).toBuffer();
  return hugeWebp;
}

const once = (
  name: string,
  act: (stage: Stage) => Promise<unknown>,
  variables?: Scenario['variables'],
): Scenario => ({
  name,
  variables,
  prepare: async (stage) => () => act(stage),
});

/** In an order in which none needs what an earlier one deleted. */
export function scenariosAt(scale: number): Scenario[] {
  const heavy = heavyAt(scale);
  const id = cast.largePublisher;
  const search = (keyword: string) => (stage: Stage) => stage.asUser(cast.bystander).listApps({ keyword });
  return [
    once('Search for `b`', search('b')),
    once('Search for `b` 50 times over', search('b '.repeat(50))),
    once('Search for 33 starts of words', search(SYLLABLES.slice(0, 33).join(' '))),
    once('Refuse a post of 79,000 combining marks', ({ asUser }) =>
      asUser(1)
        .createPost({ title: 'Marks', content: `a${'\u0301'.repeat(79_000)}` })
        .then(
          () => Promise.reject(new Error('The post was accepted')),
          (error: { status: number }) => error.status === 400 || Promise.reject(error),
        ),
    ),
    {
      name: 'Upload two 60-megapixel WebPs',
      async prepare({ asUser }) {
        const file = await makeHugeWebp();
        return () => Promise.all(times(2, () => asUser(cast.uploader).upload(file)));
      },
    },
    {
      name: 'Ask for one of them at two other qualities',
      async prepare({ asUser }) {
        const user = asUser(cast.uploader);
        const url = await user.upload(await makeHugeWebp());
        return () =>
          Promise.all(
            [60, 100].map((quality) => drain(user, `${url}?x-oss-process=image/quality,q_${quality}`)),
          );
      },
    },
    {
      name: 'Stall 60 downloads of a 15 MB image',
      async prepare({ url, asUser }) {
        const path = await asUser(cast.uploader).upload(await noise(2240).png().toBuffer());
        return async () => {
          const requests = times(60, () =>
            get(url + path, { agent: false }, (reply) => reply.pause()).on('error', () => {}),
          );
          await sleep(3000);
          for (const request of requests) request.destroy();
        };
      },
    },
    once('Staff lists with 1 to 100 ids, 100,000 times', async ({ url, staffCookie }) => {
      const sorts = [
        'applicationId',
        'title',
        'displayOrder',
        'isActive',
        'popularity',
        'createdAt',
        'updatedAt',
      ];
      const probes = times(700, (index) => ({
        path: `/admin/appitems/applications?pageSize=1&sort=${sorts[index % 7]}&ids=${times(1 + (index % 100), (n) => n + 1)}`,
        cookie: staffCookie,
        isRight: ({ total }: { total: number }) => total === 1 + (index % 100),
      }));
      await checkProbes(url, probes);
      for (let answered = 0; answered < 100_000; )
        answered += (await applyLoad(url, probes, { seconds: 5, connections: 4 })).count;
    }),
    once(
      `Download the data of someone with ${count(heavy.messages)} messages, under a 256 MB heap`,
      ({ asUser }) => drain(asUser(cast.chatter), '/api/User/export', heavy.messages * 100),
      { NODE_OPTIONS: '--max-old-space-size=256' },
    ),
    once(`Export ${count(site.apps + heavy.apps)} apps as xlsx`, ({ admin }) =>
      drain(admin, '/api/admin/exports/apps?format=xlsx', heavy.apps * 50),
    ),
    once(`Hide and show a category of over ${count(heavy.apps)} apps`, async ({ admin }) => {
      for (const isActive of [false, true]) await admin.updateCategory({ categoryId: 1, isActive });
    }),
    once(`Suspend and restore a publisher of ${count(heavy.apps)} apps`, async ({ admin }) => {
      await admin.setPublisherStatus({ id, status: 'suspended', reason: 'Spam' });
      await admin.setPublisherStatus({ id, status: 'approved' });
    }),
    once('Delete that publisher', ({ admin }) => admin.deletePublisher({ id })),
    once(`Delete an account with ${count(heavy.comments)} comments`, ({ asUser }) =>
      asUser(cast.commenter).deleteMyAccount(),
    ),
    once(`Delete the account with ${count(heavy.messages)} messages`, ({ asUser }) =>
      asUser(cast.chatter).deleteMyAccount(),
    ),
  ];
}
