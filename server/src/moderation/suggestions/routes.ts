import type { Handlers } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { decideSuggestion, readSuggestionFile, takeBackSuggestion } from './deciding';
import { listSuggestions, listSuggestionsBy } from './queries';
import { suggest } from './suggesting';

export function suggestionRoutes(site: Site): Handlers<'suggestions'> {
  const db = site.database.reader;
  return {
    suggest: ({ caller, input }) => suggest(site, caller, input),
    listMySuggestions: ({ caller, input }) => listSuggestionsBy(db, caller.userId, input),
    listSuggestions: ({ input }) => listSuggestions(db, input),
    getSuggestion: ({ input }) => readSuggestionFile(db, input.id),
    decideSuggestion: ({ caller, input }) => decideSuggestion(site, caller, input),
    takeBackSuggestion: ({ caller, input }) => takeBackSuggestion(site, caller, input),
  };
}
