import { forgetOldEvents } from '../platform/throttle/throttle';
import type { DomainDescription } from './descriptions/domain';
import { cleaning } from './descriptions/domain';

/** The platform cannot import a description's type, so its tables are described here too. */
export const services = {
  tables: {
    siteFacts: { key: ['key'], backup: 'bookkeeping' },
    throttleEvents: { backup: 'bookkeeping' },
    auditLog: { backup: 'bookkeeping' },
    dailyFigures: { key: ['metric', 'subjectId', 'day'], backup: 'bookkeeping' },
    watchedWords: { audited: { as: 'watchedWord', nameColumn: 'word' } },
    synonyms: { audited: { as: 'synonym', nameColumn: 'term' } },
    // Rebuilt with the search index.
    knownWords: { key: ['checksum'], backup: 'never' },
  },
  jobs: [cleaning(forgetOldEvents)],
} satisfies DomainDescription;
