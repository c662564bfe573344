import type { DomainDescription } from '../../services/descriptions/domain';
import { removeOldImports } from './jobs';

export const importDomain = {
  tables: { imports: { backup: 'never' }, importMarks: { key: ['identity', 'origin'] } },
  jobs: [{ each: 'cleaning', run: removeOldImports }],
} satisfies DomainDescription;
