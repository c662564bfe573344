import type { HandlersOf } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { listUpdates } from './queries';
import { markUpdatesRead } from './updates';

export function updateRoutes(site: Site): HandlersOf<'listUpdates' | 'markUpdatesRead'> {
  return {
    listUpdates: ({ caller, input }) => listUpdates(site.database.reader, caller.userId, input),
    markUpdatesRead: ({ caller, input }) => markUpdatesRead(site, caller.userId, input.upToId),
  };
}
