import { allOf, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { sha256 } from '../../platform/secrets';

// A mark keeps a feed from making a release twice, or again after someone deleted it. It is a digest, so no one's words stay.

export const entryMark = (entryId: string): string => sha256(`entry ${entryId}`);

/** `v1.2` and `1.2` are one version. */
export const versionMark = (version: string): string =>
  sha256(`version ${version.toLowerCase().replace(/^v(?=\d)/, '')}`);

export async function putMarks(tx: Writer, appId: number, marks: readonly string[]): Promise<void> {
  if (marks.length === 0) return;
  await tx
    .insertInto('feedMarks')
    .values(marks.map((mark) => ({ appId, mark })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those of `marks` that the app has, and the marks of the releases that it has now. */
export async function readMarks(db: Reader, appId: number, marks: readonly string[]): Promise<Set<string>> {
  const kept = await db
    .selectFrom('feedMarks')
    .select('mark')
    .where('appId', '=', appId)
    .where(allOf(isIn('mark', marks)))
    .execute();
  const releases = await db.selectFrom('releases').select('version').where('appId', '=', appId).execute();
  return new Set([...kept.map(({ mark }) => mark), ...releases.map(({ version }) => versionMark(version))]);
}
