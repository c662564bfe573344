import type { Handlers } from '../../platform/http/handler';
import type { Site } from '../../platform/site';
import { addNote, claim, readNotes } from './desk';

export function deskRoutes(site: Site): Handlers<'desk'> {
  return {
    claimDeskItem: ({ caller, input }) => claim(site, caller, input),
    listDeskNotes: ({ input }) => readNotes(site.database.reader, input),
    addDeskNote: ({ caller, input }) => addNote(site, caller, input),
    claimSuggestion: ({ caller, input }) => claim(site, caller, { ...input, queue: 'suggestion' }),
    listSuggestionNotes: ({ input }) => readNotes(site.database.reader, { ...input, queue: 'suggestion' }),
    addSuggestionNote: ({ caller, input }) => addNote(site, caller, { ...input, queue: 'suggestion' }),
  };
}
