import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect';
import { changed, type RowTrigger } from '../row-triggers';
import { counters, required, runAll } from './columns';

type Steps = Parameters<typeof runAll>[1];

const SHARDS = 1024;

function stampSteps({ schema }: Kysely<unknown>, dialect: Dialect): Steps {
  type Event = Omit<RowTrigger, 'name' | 'statements'>;
  const on = (table: string, ...events: RowTrigger['after'][]): Event[] =>
    events.map((after) => ({ table, after, when: 'true' }));
  const restamp = (what: string, id: string, ...events: Event[]): RowTrigger[] =>
    events.map((event) => ({
      ...event,
      name: `${event.table}_${event.after}_stamps_${what}`,
      statements: [
        `insert into "appStamps" (id, stamp) values (${id}, ${dialect.newStamp})
          on conflict (id) do update set stamp = excluded.stamp where "appStamps".stamp <> excluded.stamp`,
      ],
    }));
  const listedBy = [
    'version',
    'isPublic',
    'categoryId',
    'publisherId',
    'displayOrder',
    'lastReleasedAt',
    'verifiedDomain',
  ];
  const triggers: RowTrigger[] = [
    // Visits change nothing but the popularity, which no card shows.
    ...restamp('card', 'new.id', { table: 'apps', after: 'update', when: 'old.popularity = new.popularity' }),
    ...restamp('card', 'new."appId"', { table: 'releases', ...changed(['version']) }),
    ...restamp(
      'names',
      '0',
      { table: 'publishers', ...changed(['name', 'avatarUrl']) },
      { table: 'categories', ...changed(['name', 'altName', 'parentId']) },
    ),
    ...restamp(
      'lists',
      '-1',
      { table: 'apps', ...changed(listedBy) },
      { table: 'categories', ...changed(['parentId']) },
      ...on('apps', 'insert', 'delete'),
      // It is written with the search index, which on SQLite can have no trigger.
      ...on('appFacets', 'insert', 'update'),
      ...on('synonyms', 'insert', 'update', 'delete'),
    ),
    {
      name: 'apps_drop_stamp',
      table: 'apps',
      after: 'delete',
      when: 'true',
      statements: ['delete from "appStamps" where id = old.id'],
    },
  ];
  return [
    schema
      .createTable('appStamps')
      .addColumn('id', dialect.id[0], (column) => column.primaryKey())
      .addColumn('stamp', 'bigint', required),
    ...triggers.flatMap(dialect.createTrigger),
  ];
}

function totalSteps({ schema }: Kysely<unknown>, dialect: Dialect): Steps {
  const shards = sql.lit(SHARDS);
  return [
    schema
      .createTable('ratingTotals')
      .addColumn('id', dialect.id[0], (column) => column.primaryKey())
      .$call(counters('ofApps', 'ofPublishers')),
    sql`insert into "ratingTotals" (id, "ofApps", "ofPublishers")
      with recursive shards (id) as (select 0 union all select id + 1 from shards where id + 1 < ${shards})
      select id, coalesce(apps, 0), coalesce(publishers, 0) from shards left join (
        select "userId" % ${shards} as shard, count("appId") as apps, count("publisherId") as publishers
        from ratings group by 1) as sums on shard = id`,
    ...dialect.keepCounts({
      parent: 'ratingTotals',
      child: 'ratings',
      key: 'userId',
      shards: SHARDS,
      counts: {
        ofApps: 'case when it."appId" is null then 0 else 1 end',
        ofPublishers: 'case when it."appId" is null then 1 else 0 end',
      },
    }),
  ];
}

function lookupSteps({ schema }: Kysely<unknown>, { trigrams }: Dialect): Steps {
  const columns = {
    users: ['nickname', 'contact'],
    ratings: ['comment'],
    publishers: ['nameSkeleton', 'website', 'appLink'],
  };
  return [
    schema.createIndex('publishers_skeleton').on('publishers').column('nameSkeleton'),
    ...Object.entries(columns).flatMap(([table, names]) =>
      names.flatMap((name) => trigrams.createIndex(table, name)),
    ),
  ];
}

export async function addSpeed(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  for (const steps of [stampSteps, totalSteps, lookupSteps]) await runAll(db, steps(db, dialect));
}
