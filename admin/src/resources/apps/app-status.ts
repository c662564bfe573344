import type { RecordOf } from '../../providers/resource-table';
import type { Status } from '../../ui/Tag';

export function appStatus({ moderation, isActive, isPublic }: RecordOf<'applications'>): Status {
  if (moderation !== 'visible') return moderation;
  if (!isActive) return 'hidden';
  return isPublic ? 'visible' : 'notPublic';
}
