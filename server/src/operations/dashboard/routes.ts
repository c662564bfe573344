import type { Handlers } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { readingFigures } from '../../services/tallies/reading';
import { countSearch, countVisit } from './counting';
import { readAppFigures, readDashboard, readPublisherFigures } from './dashboard';
import { readWaiting } from './queries';
import { listSearches } from './searches';

export function figureRoutes(site: Site): Handlers<'figures'> {
  const db = site.database.reader;
  return {
    countVisit: async ({ input, viewer }) => countVisit(site, input, await viewer()),
    countSearch: ({ input }) => countSearch(site, input.keyword),
    getMyFigures: readingFigures(site, ({ caller }) => readPublisherFigures(db, caller.publisherId)),
    listMyAppFigures: readingFigures(site, ({ caller, input }) =>
      readAppFigures(site.database.slowReader, caller.publisherId, input),
    ),
    getWaiting: () => readWaiting(db),
    getDashboard: readingFigures(site, ({ input }) => readDashboard(site, input.days)),
    listSearches: readingFigures(site, ({ input }) => listSearches(db, input)),
  };
}
