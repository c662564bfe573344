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
import { both } from '../../platform/in-both-languages';
import { releaseColumns } from './columns';
import type { RowFaults, RowValues } from './parse-row';

type ReleaseValues = Pick<RowValues, keyof typeof releaseColumns>;
export type AppValues = Omit<RowValues, keyof ReleaseValues>;
type Stored = Awaited<ReturnType<typeof findReleases>>[number];

/** A release to add, or with `existing` one to correct. It is staged as JSON, so its date is text. */
export interface ReleaseStep extends Partial<Omit<ReleaseFields, 'releasedAt'>> {
  version: string;
  releasedAt?: string;
  existing?: { id: number; revision: number };
}

export function splitRelease(row: RowValues): [app: AppValues, release: ReleaseValues] {
  const { version, releasedAt, releaseNotes, releaseNotesZh, releaseNotesEn, ...app } = row;
  return [app, { version, releasedAt, releaseNotes, releaseNotesZh, releaseNotesEn }];
}

/** A row names one release. The app's others stay, and so do all of them where it names none. */
export function planRelease(
  values: ReleaseValues,
  stored: readonly Stored[],
  now: Date,
): { faults: RowFaults } | { step?: ReleaseStep; columns: string[] } {
  const { version, releasedAt } = values;
  if (!version)
    return Object.values(values).some(Boolean)
      ? {
          faults: {
            version: both('发布日期和更新说明需要版本号。', 'A release date or notes need a version.'),
          },
        }
      : { columns: [] };
  const dateFault = findDateFault(releasedAt, now);
  if (dateFault) return { faults: { releasedAt: dateFault } };

  const existing = stored.find((release) => release.version === version);
  const changes = Object.entries(releaseColumns).flatMap(([column, field]) => {
    const value = values[column as keyof ReleaseValues];
    return value === undefined || isDeepStrictEqual(value, existing?.[field] ?? null)
      ? []
      : [{ column, field, value }];
  });
  if (changes.length === 0) return { columns: [] };
  return {
    columns: changes.map(({ column }) => column),
    step: {
      ...Object.fromEntries(changes.map(({ field, value }) => [field, value])),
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
