import { isDeepStrictEqual } from 'node:util';
import { findDateFault } from '../../catalogue/releases/manage';
import {
  findReleases,
  insertReleases,
  type ReleaseFields,
  updateReleaseRow,
} from '../../catalogue/releases/queries';
import { outdateCasesOn } from '../../moderation/cases/queries';
import type { Writer } from '../../platform/database/database';
import { releaseColumns } from './columns';
import type { RowFaults, RowValues } from './parse-row';
import type { Difference } from './report';

export type StoredRelease = Awaited<ReturnType<typeof findReleases>>[number];

/** A release to add, or with `existing` one to correct. It is staged as JSON, so its date is text. */
export interface ReleaseStep extends Partial<Omit<ReleaseFields, 'releasedAt'>> {
  version: string;
  releasedAt?: string;
  existing?: { id: number; revision: number };
}

const show = (value: string | Date | null | undefined): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : (value ?? '');

/** A row names one release. The app's others stay, and so do all of them where it names none. */
export function planRelease(
  values: RowValues,
  match: { app: { latestVersion: string | null }; releases: readonly StoredRelease[] } | undefined,
  now: Date,
): { faults: RowFaults } | { step?: ReleaseStep; differences: Difference[] } {
  const { version, releasedAt } = values;
  if (!version) return { differences: [] };
  const dateFault = findDateFault(releasedAt, now);
  if (dateFault) return { faults: { releasedAt: dateFault } };

  const existing = match?.releases.find((release) => release.version === version);
  const changes = Object.entries(releaseColumns).flatMap(([column, field]) => {
    const [before, after] = [existing?.[field] ?? null, values[column as keyof typeof releaseColumns]];
    return after === undefined || isDeepStrictEqual(after, before) ? [] : [{ column, field, before, after }];
  });
  if (changes.length === 0) return { differences: [] };
  return {
    differences: changes.map(({ column, before, after }) => ({
      column,
      before: show(column === 'version' ? match?.app.latestVersion : before),
      after: show(after),
    })),
    step: {
      ...Object.fromEntries(changes.map(({ field, after }) => [field, after])),
      version,
      releasedAt: releasedAt?.toISOString(),
      existing: existing && { id: existing.id, revision: existing.revision },
    },
  };
}

/** Returns false if a release has changed since it was planned, and the caller must roll back. */
export async function applyReleases(
  tx: Writer,
  apps: readonly { id: number; release?: ReleaseStep }[],
): Promise<boolean> {
  const steps = apps.flatMap(({ id: appId, release }) => {
    if (!release) return [];
    const { existing, releasedAt, ...texts } = release;
    return [
      { appId, existing, fields: { ...texts, releasedAt: releasedAt ? new Date(releasedAt) : undefined } },
    ];
  });
  if (steps.length === 0) return true;
  const stored = await findReleases(
    tx,
    steps.map(({ appId }) => appId),
    steps.map(({ fields }) => fields.version),
  );
  for (const { appId, existing, fields } of steps) {
    const current = stored.find((release) => release.appId === appId && release.version === fields.version);
    if (current?.id !== existing?.id || current?.revision !== existing?.revision) return false;
    if (existing) await updateReleaseRow(tx, existing.id, fields);
  }
  await outdateCasesOn(
    tx,
    'release',
    steps.flatMap(({ existing }) => existing?.id ?? []),
  );
  await insertReleases(
    tx,
    steps.flatMap(({ appId, existing, fields }) => (existing ? [] : [{ ...fields, appId }])),
  );
  return true;
}
