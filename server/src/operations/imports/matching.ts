import { findMergedAway } from '../../catalogue/apps/merged-queries';
import type { AppRow } from '../../catalogue/apps/shapes';
import { findReleases } from '../../catalogue/releases/queries';
import type { Reader } from '../../platform/database/database';
import { sha256 } from '../../platform/secrets';
import type { Digests } from './marks';
import type { RowValues } from './parse-row';
import type { StoredRelease } from './plan-release';
import { findCandidates, readMarks } from './queries';

/** The host's case, a default port and a last slash make no other address. */
const plainLink = (link: string): string =>
  (URL.canParse(link) ? new URL(link).href : link).replace(/\/$/, '');

/** Short, because one is kept for every row. A row with an id goes by that. */
export const identityOf = ({ title, link }: { title: string; link: string }): string =>
  sha256(`${title}\n${plainLink(link)}`).slice(0, 24);

export interface Wanted {
  values: RowValues;
  /** Undefined without a title or a link. */
  identity: string | undefined;
  origin: string;
}

export interface Match {
  app: AppRow;
  by: 'id' | 'name' | 'mark' | 'merge';
  /** What the same list said of it last time. */
  earlier: Digests;
  releases: StoredRelease[];
}

export const markNameOf = ({ identity }: Wanted, match: Match | undefined): string =>
  match?.by === 'id' ? `id ${match.app.id}` : (identity ?? '');

/** Looks a batch of rows up at once, and gives the function that finds the app which one of them means. */
export async function createMatcher(
  db: Reader,
  rows: readonly Wanted[],
): Promise<(row: Wanted) => Match | undefined> {
  const given = <Key extends 'id' | 'title' | 'link' | 'version'>(key: Key): NonNullable<RowValues[Key]>[] =>
    rows.map(({ values }) => values[key]).filter((value) => value !== undefined && value !== null);
  const marks = await readMarks(db, [
    ...rows.flatMap(({ identity }) => identity ?? []),
    ...given('id').map((id) => `id ${id}`),
  ]);
  const merged = new Map(
    (await findMergedAway(db, given('title'))).map((app) => [identityOf(app), app.appId]),
  );
  const links = given('link').flatMap((link) => [link, plainLink(link), `${plainLink(link)}/`]);
  const apps = await findCandidates(
    db,
    [...given('id'), ...marks.map(({ appId }) => appId), ...merged.values()],
    given('title'),
    [...new Set(links)],
  );
  const releases = await findReleases(
    db,
    apps.map(({ id }) => id),
    given('version'),
  );
  const byId = new Map(apps.map((app) => [app.id, app]));
  const byIdentity = new Map<string | undefined, AppRow[]>();
  for (const app of apps) byIdentity.set(identityOf(app), [...(byIdentity.get(identityOf(app)) ?? []), app]);

  return (row) => {
    const { values, identity, origin } = row;
    const named = byIdentity.get(identity) ?? [];
    // A mark still finds an app that has been given another title or link here.
    const candidates = {
      id: byId.get(values.id ?? 0),
      name: named.find(({ link }) => link === values.link) ?? named[0],
      mark: byId.get(marks.find((mark) => mark.identity === identity)?.appId ?? 0),
      merge: byId.get(merged.get(identity ?? '') ?? 0),
    };
    const by = (['id', 'name', 'mark', 'merge'] as const).find((way) => candidates[way]);
    const app = by && candidates[by];
    if (!by || !app) return undefined;
    const match = { app, by, earlier: {}, releases: releases.filter(({ appId }) => appId === app.id) };
    const mark = marks.find(
      (each) => each.appId === app.id && each.origin === origin && each.identity === markNameOf(row, match),
    );
    return { ...match, earlier: mark?.digests ?? {} };
  };
}
