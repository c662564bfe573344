import { readAllEntries } from '../audit/queries';
import type { Handlers } from '../platform/http/handler';
import type { Site } from '../platform/site';
import { readAllPublishers } from '../publishers/queries';
import { download } from '../sheets/download';
import { userFilterFor } from '../users/find';
import { readAllUsers } from '../users/queries';
import { asSeenBy } from '../users/views';
import { auditColumns, publisherColumns, tabulate, tabulateApps, userColumns } from './tables';

export function exportRoutes(site: Site): Handlers<'exports'> {
  const db = site.database.reader;
  return {
    exportApps: async ({ input, stream }) => stream(download('apps', input.format, tabulateApps(db, input))),
    exportPublishers: async ({ input, stream }) =>
      stream(
        download(
          'publishers',
          input.format,
          tabulate(publisherColumns, readAllPublishers(db, input), (row) => row),
        ),
      ),
    async exportUsers({ caller, input, stream }) {
      const users = readAllUsers(db, userFilterFor(site, caller, input));
      return stream(
        download(
          'users',
          input.format,
          tabulate(userColumns, users, (user) => asSeenBy(caller, user)),
        ),
      );
    },
    exportAuditLog: async ({ input, stream }) =>
      stream(
        download(
          'audit-log',
          input.format,
          tabulate(auditColumns, readAllEntries(db, input), (row) => row),
        ),
      ),
  };
}
