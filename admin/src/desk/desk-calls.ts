import type { Output } from '@plaza/shared-api';
import { api, quietApi } from '../providers/api';
import type { Queue } from './desk-kind';

interface DeskCalls {
  hold(): Promise<Output<'claimDeskItem'>>;
  listNotes(): Promise<Output<'listDeskNotes'>>;
  addNote(text: string): Promise<unknown>;
}

/** Suggestions have calls of their own, because they are for ops and the other queues for moderators. */
export const deskCallsFor = (queue: Queue, id: number): DeskCalls =>
  queue === 'suggestion'
    ? {
        hold: () => quietApi.claimSuggestion({ id }),
        listNotes: () => api.listSuggestionNotes({ id }),
        addNote: (text) => api.addSuggestionNote({ id, text }),
      }
    : {
        hold: () => quietApi.claimDeskItem({ queue, id }),
        listNotes: () => api.listDeskNotes({ queue, id }),
        addNote: (text) => api.addDeskNote({ queue, id, text }),
      };
