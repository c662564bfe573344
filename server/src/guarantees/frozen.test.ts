import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteQueryCompiler,
} from 'kysely';
import { expect, test } from 'vitest';
import { postgresDialect, sqliteDialect } from '../platform/database/dialect';
import { migrations } from '../platform/database/migrate';

// A release adds its digests here. One that no longer matches means that a release was edited: undo that edit.

const releasedFiles = {
  '0.1.0/openapi.json.gz': '4e52cdf819ea1a248072',
  '0.1.0/plaza.sqlite.gz': 'fd897d7fddd8b1124710',
  '0.1.0/site.backup': '27d9c2f2121d989ce8a4',
  '0.2.0/openapi.json.gz': '99e9767cccbd22a38431',
  '0.2.0/plaza.sqlite.gz': '962252f2bdfea8b2f6b6',
  '0.2.0/site.backup': '661bcad2ed0655cf5988',
};

const releasedMigrations = [
  ['0001-accounts', 'e25429bbf390edd36fd4'],
  ['0002-catalogue', 'b2e6fef5e08590ad4397'],
  ['0003-community', '2e568d7d18c7ec95310d'],
  ['0004-messaging', '2ec32877f9f325c73a72'],
  ['0005-moderation', '8b375eab938251fe0c85'],
  ['0006-ops', 'c3c193e26274de3ce9eb'],
  ['0007-open-target-types', '67ba6a57280d96adce8c'],
  ['0008-stored-replies', '75a4b3ab4ee76109161a'],
  ['0009-everyday-use', 'f35448313649e5478822'],
  ['0010-second-factor', '6d743dfefd2a67af77e4'],
  ['0011-upload-sizes', 'baa80d8ce8bfc2df34ab'],
  ['0012-rich-listings', 'fde959e1864e94c94a08'],
  ['0013-upkeep', 'bf1a4fd67738ffb24013'],
  ['0014-forgiving-search', '28acd111543adb56726d'],
  ['0015-claims-and-suggestions', '55c273728141650d7001'],
  ['0016-speed', 'b80c3ab33d80781e9d94'],
];

const digest = (content) => createHash('sha256').update(content).digest('hex').slice(0, 20);

const engines = [
  [sqliteDialect, SqliteAdapter, SqliteQueryCompiler],
  [postgresDialect, PostgresAdapter, PostgresQueryCompiler],
];

/** The statements on both engines, so that the helpers count too, and comments and layout do not. */
async function sqlOf(migration) {
  const statements = [];
  for (const [dialect, Adapter, Compiler] of engines) {
    const db = new Kysely({
      dialect: {
        createAdapter: () => new Adapter(),
        createDriver: () => new DummyDriver(),
        createQueryCompiler: () => new Compiler(),
      },
      log: ({ query }) => statements.push([query.sql.replace(/\s+/g, ' '), query.parameters]),
    });
    await migration(db, dialect);
  }
  return JSON.stringify(statements);
}

test("a release's snapshot is never rewritten", () => {
  const releases = join(import.meta.dirname, '..', '..', 'releases');
  const files = readdirSync(releases).flatMap((version) =>
    readdirSync(join(releases, version)).map((name) => `${version}/${name}`),
  );
  expect(Object.fromEntries(files.map((file) => [file, digest(readFileSync(join(releases, file)))]))).toEqual(
    releasedFiles,
  );
});

test('released migrations come first, and run the SQL that they were released with', async () => {
  const first = Object.entries(migrations).slice(0, releasedMigrations.length);
  expect(
    await Promise.all(first.map(async ([name, migration]) => [name, digest(await sqlOf(migration))])),
  ).toEqual(releasedMigrations);
});
