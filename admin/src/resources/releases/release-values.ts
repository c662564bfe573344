import type { Input } from '@plaza/shared-api';
import { toTyped } from '../../forms/moments';
import { isSameValue } from '../../providers/changed-fields';
import type { RecordOf } from '../../providers/resource-table';

export type Release = RecordOf<'releases'>;

/** What the form holds. Its `releasedAt` is a day in the browser's zone. */
export type ReleaseValues = Pick<Release, 'version' | 'releasedAt' | 'notes' | 'notesZh' | 'notesEn'>;

const dayOf = (moment: string): string => toTyped(moment).slice(0, 10);
export const today = (): string => dayOf(new Date().toISOString());

export function valuesOf({ version, releasedAt, notes, notesZh, notesEn }: Release): ReleaseValues {
  return { version, releasedAt: dayOf(releasedAt), notes, notesZh, notesEn };
}

/** Today is left out, which means now: as a day it would mean noon, and be no news to whoever followed since. */
export function announcementOf({ releasedAt, ...texts }: ReleaseValues): Omit<Input<'createRelease'>, 'id'> {
  return { ...texts, releasedAt: releasedAt === today() ? undefined : releasedAt };
}

/** Only what was changed, so that the stored time of day and a colleague's other edits stay. */
export function correctionOf(values: ReleaseValues, first: ReleaseValues): Partial<ReleaseValues> {
  const names = Object.keys(first) as (keyof ReleaseValues)[];
  const changed = names.filter((name) => !isSameValue(values[name], first[name]));
  const changes: Partial<ReleaseValues> = Object.fromEntries(changed.map((name) => [name, values[name]]));
  // Here a date that is left out would mean no change.
  return changes.releasedAt === today() ? { ...changes, releasedAt: new Date().toISOString() } : changes;
}
