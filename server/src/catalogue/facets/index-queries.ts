import { allOf, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { pack } from './packing';
import { type FacetFields, facetsOf } from './values';

/** Well within the parameters that one statement may have. */
const TOKENS_AT_ONCE = 1024;

export async function readFacetIds(db: Reader, tokens: readonly string[]): Promise<Map<string, number>> {
  const known = db
    .selectFrom('facetValues')
    .selectAll()
    .where(allOf(isIn('token', tokens)));
  return new Map((await known.execute()).map(({ token, id }) => [token, id]));
}

async function numberFacets(tx: Writer, tokens: readonly string[]): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  for (let start = 0; start < tokens.length; start += TOKENS_AT_ONCE) {
    const some = tokens.slice(start, start + TOKENS_AT_ONCE);
    for (const [token, id] of await readFacetIds(tx, some)) ids.set(token, id);
    const fresh = some.filter((token) => !ids.has(token)).map((token) => ({ token }));
    if (fresh.length === 0) continue;
    const insert = tx
      .insertInto('facetValues')
      .values(fresh)
      // On PostgreSQL, this turns a race for one token into a retry.
      .onConflict((conflict) => conflict.doNothing());
    for (const { token, id } of await insert.returningAll().execute()) ids.set(token, id);
  }
  return ids;
}

export async function putAppFacets(
  tx: Writer,
  apps: readonly (FacetFields & { id: number })[],
): Promise<void> {
  const listed = apps.map((app) => ({ id: app.id, facets: facetsOf(app) }));
  const ids = await numberFacets(tx, [
    ...new Set(listed.flatMap(({ facets }) => facets.map(({ token }) => token))),
  ]);
  const rows = listed.map(({ id, facets }) => ({
    id,
    packed: pack(
      id,
      facets.map(({ kind, token }) => ({ kind, id: ids.get(token) as number })),
    ),
  }));
  await tx
    .insertInto('appFacets')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((eb) => ({ packed: eb.ref('excluded.packed') })),
    )
    .execute();
}
